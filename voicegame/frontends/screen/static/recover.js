// Loads the page again if one of its files did not arrive. It needs none of them itself.
{
  const RETRY_MS = 700;
  const reload = () =>
    fetch(location.href).then(
      () => location.reload(),
      () => setTimeout(reload, RETRY_MS), // a reload now would leave the browser's own error page
    );
  const retry = () => setTimeout(reload, RETRY_MS);
  addEventListener("lostfile", retry, { once: true });
  addEventListener(
    "error",
    ({ target }) => {
      const isNeeded = target instanceof Element && target.matches("script, [rel=stylesheet]");
      if (isNeeded) dispatchEvent(new Event("lostfile"));
    },
    true,
  );
}
