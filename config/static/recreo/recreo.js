// What every page does. Each game adds a module of its own.
import "./actions.js";
import "./arrows.js";
import "./copy.js";
import "./live.js";
import "./morph.js";
