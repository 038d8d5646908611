/** Turns touches and keys into presses and tilts, as a gamepad would give them. */

const SWIPE_PIXELS = 24;
const STICK_PIXELS = 48;
const DEAD_ZONE = 0.25;
/** A phone with a fast screen would otherwise send more than Wi-Fi carries. */
const TILT_MS = 34;

/** @typedef {"halves" | "swipes" | "stick"} Layout */
/** @typedef {"Up" | "Down" | "Left" | "Right"} Direction */

/** @type {Record<Direction, [number, number]>} */
const STEPS = { Up: [0, -1], Down: [0, 1], Left: [-1, 0], Right: [1, 0] };
/** @type {Record<string, Direction | undefined>} */
const DIRECTION_KEYS = {
  ArrowUp: "Up", ArrowDown: "Down", ArrowLeft: "Left", ArrowRight: "Right",
  KeyW: "Up", KeyS: "Down", KeyA: "Left", KeyD: "Right",
};
/** @type {Record<string, string | undefined>} */
const BUTTON_KEYS = { Space: "Pulse", ShiftLeft: "Back", ShiftRight: "Back" };

/**
 * @param {number} x
 * @param {number} y
 * @returns {Direction}
 */
function directionOf(x, y) {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? "Right" : "Left";
  return y > 0 ? "Down" : "Up";
}

export class Pad {
  /**
   * @param {HTMLElement} area
   * @param {HTMLElement} knob
   * @param {import("./link.js").Link} link
   */
  constructor(area, knob, link) {
    this.area = area;
    this.knob = knob;
    this.link = link;
    /** @type {Layout} */
    this.layout = "halves";
    /** @type {Map<number | string, Direction>} By finger or key, the latest last. */
    this.held = new Map();
    /** @type {{finger: number, x: number, y: number, direction?: Direction} | null} */
    this.drag = null;
    this.wanted = this.sent = [0, 0];

    area.onpointerdown = event => this.touch(event);
    area.onpointermove = event => this.move(event);
    area.onpointerup = area.onpointercancel = event => this.release(event.pointerId);
    area.oncontextmenu = event => event.preventDefault();
    addEventListener("keydown", event => this.type(event));
    addEventListener("keyup", event => this.release(event.code));
    addEventListener("blur", () => [...this.held.keys()].forEach(source => this.release(source)));
    setInterval(() => this.sendTilt(), TILT_MS);
  }

  /** @param {PointerEvent} event */
  touch(event) {
    this.area.setPointerCapture(event.pointerId);
    const box = this.area.getBoundingClientRect();
    if (this.layout === "halves") this.hold(event.pointerId, event.x < box.x + box.width / 2 ? "Left" : "Right");
    else this.drag = { finger: event.pointerId, x: event.x, y: event.y };
  }

  /** @param {PointerEvent} event */
  move(event) {
    const drag = this.drag;
    if (!drag || drag.finger !== event.pointerId) return;
    const [x, y] = [event.x - drag.x, event.y - drag.y];
    const length = Math.hypot(x, y);
    if (this.layout === "stick") {
      const reach = length < DEAD_ZONE * STICK_PIXELS ? Infinity : Math.max(length, STICK_PIXELS);
      this.tilt(x / reach, y / reach);
      if (reach === Infinity) return;
    } else if (length < SWIPE_PIXELS) {
      return;
    } else {
      // A finger that goes on round a corner makes a second turn.
      [drag.x, drag.y] = [event.x, event.y];
    }
    if (drag.direction !== directionOf(x, y)) this.press(drag.direction = directionOf(x, y));
  }

  /** @param {KeyboardEvent} event */
  type(event) {
    const [direction, button] = [DIRECTION_KEYS[event.code], BUTTON_KEYS[event.code]];
    if (!(direction || button) || this.area.closest("[hidden]")) return;
    event.preventDefault();
    if (event.repeat) return;
    if (direction) this.hold(event.code, direction);
    else if (button) this.press(button);
  }

  /**
   * @param {number | string} source
   * @param {Direction} direction
   */
  hold(source, direction) {
    this.held.set(source, direction);
    this.tiltAsHeld();
    this.press(direction);
  }

  /** @param {number | string} source */
  release(source) {
    if (this.drag && this.drag.finger === source) this.drag = null;
    else if (!this.held.delete(source)) return;
    this.tiltAsHeld();
    this.sendTilt();
  }

  /** Of two opposite directions, the later holds. */
  tiltAsHeld() {
    let [x, y] = [0, 0];
    for (const direction of this.held.values()) [x, y] = [STEPS[direction][0] || x, STEPS[direction][1] || y];
    this.tilt(x, y);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  tilt(x, y) {
    this.wanted = [x, y].map(share => Math.round(100 * share) / 100);
    this.knob.style.translate = `${x * STICK_PIXELS}px ${y * STICK_PIXELS}px`;
    this.area.classList.toggle("left", x < 0);
    this.area.classList.toggle("right", x > 0);
  }

  /** @param {string} button */
  press(button) {
    this.sendTilt();
    this.link.send("press", button);
  }

  sendTilt() {
    if (String(this.sent) !== String(this.wanted)) this.link.send("tilt", ...this.sent = this.wanted);
  }
}
