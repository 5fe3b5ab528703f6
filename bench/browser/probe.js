// Runs in the page, before the app.
window.probe = { paints: [], shown: undefined, thoughts: [] };

// Event Timing reports nothing that took under 16 ms.
new PerformanceObserver((list) => {
  for (const { interactionId, duration } of list.getEntries()) if (interactionId > 0) probe.paints.push(duration);
}).observe({ type: 'event', durationThreshold: 16 });

/** Times the next click or other event, up to the paint after the first frame in which `selector` matches. */
probe.expect = (selector, event = 'click') => {
  probe.paints = [];
  probe.shown = new Promise((resolve) => {
    const look = (since) => {
      if (document.querySelector(selector)) setTimeout(() => resolve(performance.now() - since));
      else requestAnimationFrame(() => look(since));
    };
    const start = ({ timeStamp }) => requestAnimationFrame(() => look(timeStamp));
    addEventListener(event, start, { once: true, capture: true });
  });
};

// A bot answers its questions in order, and each is timed from asking to answer.
const { postMessage: post } = Worker.prototype;
Worker.prototype.postMessage = function (message, transfer) {
  const asked = performance.now();
  const answered = () => probe.thoughts.push(performance.now() - asked);
  if (message.path?.[0] === 'choose') this.addEventListener('message', answered, { once: true });
  post.call(this, message, transfer);
};
