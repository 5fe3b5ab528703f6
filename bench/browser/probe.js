// Runs in the page, before the app.
window.probe = { paints: [], shown: undefined, thoughts: [] };

// Event Timing reports nothing that took under 16 ms.
new PerformanceObserver((list) => {
  for (const { interactionId, duration } of list.getEntries()) if (interactionId > 0) probe.paints.push(duration);
}).observe({ type: 'event', durationThreshold: 16 });

/**
 * Times the next click or other event, up to the paint after the first frame in which `selector` matches and the page's
 * title starts with `title`.
 */
probe.expect = (selector, event = 'click', title = '') => {
  probe.paints = [];
  probe.shown = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`"${title}" never showed ${selector}`)), 15_000);
    const look = (since) => {
      const shown = document.title.startsWith(title) && document.querySelector(selector)?.checkVisibility();
      if (shown) setTimeout(() => resolve(performance.now() - since));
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

// Every run is dealt the same cards.
let seeds = 0;
crypto.getRandomValues = (words) => words.fill(++seeds);
