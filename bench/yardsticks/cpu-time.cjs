// Loaded before a program, this writes its milliseconds on the processors to descriptor 3 as it ends.
if (require('node:worker_threads').isMainThread) {
  process.on('exit', () => {
    const { user, system } = process.cpuUsage();
    require('node:fs').writeSync(3, String((user + system) / 1000));
  });
}
