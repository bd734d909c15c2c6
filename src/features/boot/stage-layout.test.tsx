import { render } from "@testing-library/react";
import { stageLayout } from "./stage-layout";

const fire = (type) => document.dispatchEvent(new Event(type, { bubbles: true }));
const waiting = () =>
  [...document.querySelectorAll("[data-waiting][hidden=until-found]")].map(({ id }) => id).join();

let paint, tops, listeners;

/** Loads a page up to its first frame. Each part takes 1.5 ms to measure, so two fill a slice. */
async function load({ ended = true } = {}) {
  stageLayout(new Promise((resolve) => (paint = resolve)));
  render(
    <>
      <main>
        <section id="one">
          <article>
            <p id="two" />
            <p id="three" />
          </article>
          <div id="aside" data-part="" />
        </section>
        <section id="four" />
        <section id="shut" hidden />
      </main>
      <footer id="end" />
    </>,
  );
  let now = 0;
  jest.spyOn(performance, "now").mockImplementation(() => now);
  jest.spyOn(Element.prototype, "getBoundingClientRect").mockImplementation(function () {
    now += 1.5;
    return { top: tops[this.id] ?? 5000 };
  });
  if (ended) fire("DOMContentLoaded");
  await jest.advanceTimersByTimeAsync(1000);
}

beforeEach(() => {
  jest.useFakeTimers();
  history.replaceState(null, "", "/");
  tops = { one: 300, two: 400, aside: 300 };
  listeners = [window, document].map((target) => [target, jest.spyOn(target, "addEventListener")]);
});

afterEach(() => {
  for (const [target, spy] of listeners)
    for (const call of spy.mock.calls) target.removeEventListener(...call);
});

test("the first frame has what is on screen, a second column too, and nothing else", async () => {
  await load();
  expect(waiting()).toBe("three,four,end");
});

test("a frame before the page's end has the same, and the end hides nothing more", async () => {
  await load({ ended: false });
  expect(waiting()).toBe("three,four,end");
  fire("DOMContentLoaded");
  expect(waiting()).toBe("three,four,end");
});

test.each([
  ["the scripts are ready", () => fire("site-ready")],
  ["half a second has passed without them", () => jest.advanceTimersByTime(400)],
])("once %s, the rest is laid out a slice a frame", async (_, start) => {
  await load();
  paint();
  await jest.advanceTimersByTimeAsync(100);
  expect(waiting()).toBe("three,four,end");
  start();
  await jest.advanceTimersByTimeAsync(0);
  expect(waiting()).toBe("end");
  await jest.advanceTimersByTimeAsync(100);
  expect([...document.querySelectorAll("[hidden]")].map(({ id }) => id)).toEqual(["shut"]);
});

test.each(["scroll", "resize"])("a %s shows what it brings on screen", async (type) => {
  await load();
  tops.three = 700;
  fire(type);
  expect(waiting()).toBe("four,end");
});

test.each(["click", "keydown", "beforematch", "popstate", "beforeprint"])(
  "%s meets a whole page",
  async (type) => {
    await load();
    fire(type);
    expect(waiting()).toBe("");
  },
);

test.each([
  ["an address with an anchor", () => history.replaceState(null, "", "#two")],
  ["a background tab", () => jest.spyOn(document, "hidden", "get").mockReturnValue(true)],
])("%s is laid out whole", async (_, arrange) => {
  arrange();
  await load();
  expect(waiting()).toBe("");
});
