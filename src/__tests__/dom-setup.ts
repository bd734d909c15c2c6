import "@testing-library/jest-dom";

// What Gatsby's runtime and a real browser provide, and jsdom does not.
Object.assign(globalThis, {
  ICON_ADDRESS: "/icons.svg",
  __BASE_PATH__: "",
  __PATH_PREFIX__: "",
  ___loader: { hovering() {} },
});

window.matchMedia = (media) => Object.assign(new EventTarget(), { media, matches: false });

HTMLDialogElement.prototype.showModal = function () {
  this.open = true;
};
HTMLDialogElement.prototype.close = function () {
  this.open = false;
  this.dispatchEvent(new Event("close"));
};
