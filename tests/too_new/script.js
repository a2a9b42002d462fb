// scripts/lint-browsers fails unless it catches each of these.

form.requestSubmit(); // eslint-disable-line
node.checkVisibility(); // eslint-disable-line
node.showPopover(); // eslint-disable-line
list.toSorted(); // eslint-disable-line
navigator.wakeLock.request("screen"); // eslint-disable-line
Object.groupBy(list, key); // eslint-disable-line
Promise.withResolvers(); // eslint-disable-line
URL.parse(text); // eslint-disable-line
AbortSignal.timeout(1); // eslint-disable-line
requestIdleCallback(work); // eslint-disable-line
new CompressionStream("gzip"); // eslint-disable-line
/(?<=a)b/.test(text); // eslint-disable-line
await work(); // eslint-disable-line
class Early { static {} } // eslint-disable-line
