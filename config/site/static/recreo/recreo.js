// What every page does. Each game adds a module of its own.
import "./arrows.js";
import "./awake.js";
import "./copy.js";
import "./countdown.js";
import "./dialogs.js";
import "./live.js";
import "./moments.js";
import "./morph.js";
import "./presses.js";
import "./taps.js";
