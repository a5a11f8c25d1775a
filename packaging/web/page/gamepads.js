// Reads gamepads. A browser has no event for a button, so they are polled, but only while one is connected.

const GAMEPAD_POLL_MS = 8;
/** A stick counts as pushed past the first of these, and as let go within the second. */
const STICK_PUSHED = 0.6;
const STICK_RELEASED = 0.4;
/** The key that each button of the standard layout stands for. */
const BUTTON_KEYS = new Map([
  [0, "Enter"],
  [1, "Esc"],
  [3, "Menu"],
  [8, "Menu"],
  [9, "Space"],
  [12, "Up"],
  [13, "Down"],
  [14, "Left"],
  [15, "Right"],
]);

/* exported listenToGamepads */
/**
 * @param {wasm_bindgen.Page} page
 * @param {Display} display
 */
function listenToGamepads(page, display) {
  /** The keys that each gamepad held at the last poll. @type {Map<number, Set<string>>} */
  const held = new Map();
  let timer = 0;

  const poll = () => {
    const gamepads = navigator.getGamepads().filter((gamepad) => gamepad !== null);
    timer = gamepads.length > 0 ? setTimeout(poll, GAMEPAD_POLL_MS) : 0;
    for (const gamepad of gamepads) {
      const before = held.get(gamepad.index) ?? new Set();
      const now = keysHeldOn(gamepad, before);
      held.set(gamepad.index, now);
      for (const key of [...before, ...now].filter((key) => before.has(key) !== now.has(key))) {
        page.gamepad_button(gamepad.index, key, now.has(key));
        display.refresh();
      }
    }
  };
  addEventListener("gamepadconnected", () => timer || poll());
}

/**
 * @param {Gamepad} gamepad
 * @param {Set<string>} before
 */
function keysHeldOn(gamepad, before) {
  const pressed = [...BUTTON_KEYS].filter(([button]) => gamepad.buttons[button]?.pressed);
  const keys = new Set(pressed.map(([, key]) => key));
  const [across = 0, down = 0] = gamepad.axes;
  const stick =
    Math.abs(across) > Math.abs(down) ? (across > 0 ? "Right" : "Left") : down > 0 ? "Down" : "Up";
  if (Math.hypot(across, down) > (before.has(stick) ? STICK_RELEASED : STICK_PUSHED)) keys.add(stick);
  return keys;
}
