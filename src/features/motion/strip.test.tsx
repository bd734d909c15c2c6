import { act, render, screen } from "@testing-library/react";
import { resize, wait, watchScreen } from "../../__tests__/browser";
import { setPaused } from "./motion-state";
import { Strip } from "./strip";

const rows = () => screen.getAllByRole("list", { hidden: true });

function resizeTo(innerWidth) {
  resize({ innerWidth });
  wait(150);
}

let setOnScreen;
beforeEach(() => {
  jest.useFakeTimers();
  setOnScreen = watchScreen();
  jest.spyOn(HTMLElement.prototype, "offsetWidth", "get").mockReturnValue(400);
  resizeTo(1000);
  render(
    <Strip>
      <li>Figure</li>
    </Strip>,
  );
  setOnScreen(true);
});

test("a short row is repeated until it covers the window, and is read once", () => {
  expect(screen.getAllByText("Figure")).toHaveLength(4);
  expect(screen.getAllByRole("listitem")).toHaveLength(1);
});

test("it is measured again only after a change of more than 150 px", () => {
  resizeTo(1150);
  expect(rows()).toHaveLength(4);
  resizeTo(1151);
  expect(rows()).toHaveLength(5);
});

test("when a row is added, all start over together", () => {
  const before = rows();
  resizeTo(1400);
  for (const row of before) expect(row).not.toBeInTheDocument();
});

test("it is not measured while paused, when it is wrapped, and is on resuming", () => {
  act(() => setPaused(true));
  resizeTo(1400);
  expect(rows()).toHaveLength(4);
  act(() => setPaused(false));
  expect(rows()).toHaveLength(5);
});

test("it is not measured off screen, and is on coming into view", () => {
  setOnScreen(false);
  resizeTo(1400);
  expect(rows()).toHaveLength(4);
  setOnScreen(true);
  expect(rows()).toHaveLength(5);
});
