import { fireEvent, render, screen } from "@testing-library/react";
import { takePress } from "../lib/attach";
import { Here, Link } from "./link";

function follow(props) {
  window.___navigate = jest.fn();
  // jsdom cannot leave the page.
  window.addEventListener("click", (event) => event.preventDefault(), { once: true });
  render(<Link {...props}>Go</Link>);
  const link = screen.getByRole("link", { name: "Go" });
  fireEvent.click(link);
  return { href: link.getAttribute("href"), routed: window.___navigate.mock.calls[0] };
}

test.each(["/about", "/solutions/saas#faq"])("%s goes through the router", (to) => {
  expect(follow({ to })).toEqual({ href: to, routed: [to, expect.anything()] });
});

test.each(["#services", "/static/guide.pdf", "https://example.org/a", "mailto:a@example.org"])(
  "%s is left to the browser",
  (to) => expect(follow({ to })).toEqual({ href: to, routed: undefined }),
);

test("a phone number is made dialable", () => {
  expect(follow({ to: "tel:+13135550142" }).href).toBe("tel:+13135550142");
});

test("an item is handed over in memory, once, and not in the address", () => {
  expect(follow({ to: "/contact", attach: { title: "Q&A", text: "100%" } })).toEqual({
    href: "/contact",
    routed: ["/contact", expect.anything()],
  });
  expect(takePress()).toBeUndefined();
  history.pushState(null, "", "/contact");
  expect(takePress()).toMatchObject({ from: "/", items: [{ title: "Q&A", text: "100%" }] });
  expect(takePress()).toBeUndefined();
  history.pushState(null, "", "/");
});

test("a link to the page on show is marked, and adds nothing to the history", () => {
  window.___navigate = jest.fn();
  render(
    <Here.Provider value="/about">
      <Link to="/about">Here</Link>
      <Link to="/contact">There</Link>
    </Here.Provider>,
  );
  expect(screen.getByRole("link", { current: "page" })).toHaveTextContent("Here");
  for (const link of screen.getAllByRole("link")) fireEvent.click(link);
  expect(window.___navigate.mock.calls).toEqual([
    ["/about", { replace: true }],
    ["/contact", { replace: false }],
  ]);
});
