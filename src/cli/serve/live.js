// Reloads the page when the site has been built again, and keeps the reader's place in it.
(() => {
  const { version } = document.currentScript.dataset;
  const key = `sitegen-scroll ${location.pathname}`;

  const saved = sessionStorage.getItem(key);
  if (saved !== null) {
    sessionStorage.removeItem(key);
    const restore = () => scrollTo({ top: Number(saved), behavior: "instant" });
    restore();
    // Fonts and images move the text as they arrive.
    addEventListener("load", () => document.fonts.ready.then(restore));
  }

  // A browser allows a host only a few connections, so a hidden tab gives up its own.
  let events;
  const listen = () => {
    events?.close();
    if (document.hidden) return;
    events = new EventSource("/.sitegen/events");
    events.onmessage = ({ data }) => {
      if (data === version) return;
      events.close();
      sessionStorage.setItem(key, String(scrollY));
      location.reload();
    };
  };
  document.addEventListener("visibilitychange", listen);
  listen();
})();
