import "./kernel-smote";

// The element inherits its colour scheme, so the theme of a link is set on the page as a whole.
const root = document.documentElement;
root.dataset.theme = new URLSearchParams(location.search).get("theme") ?? "";
root.classList.toggle("framed", window.parent !== window);
