/** Watch mode: a run, its transport, and the panels that were asked for.
 * @import { Maze } from "../engine/types.js"
 * @import { Panel } from "../panels/card.js"
 * @import { ElementHost, Mode, Settings, ViewRequest } from "./types.js" */
import { Cursor } from "../board/cursor.js";
import { button, h } from "../dom.js";
import { codePanel } from "../panels/code.js";
import { countersPanel } from "../panels/counters.js";
import { frontierPanel } from "../panels/frontier.js";
import { describeTile } from "../panels/held.js";
import { Inspector } from "../panels/inspector.js";
import { BOARD_KEYS } from "../panels/keyboard.js";
import { Layers } from "../panels/layers.js";
import { narrationPanel } from "../panels/narration.js";
import { panelTabs } from "../panels/tabs.js";
import { TRANSPORT_KEYS, Transport, transportKey } from "../panels/transport.js";
import { mistakeBanner, resultLine } from "../panels/verdict.js";
import { ViewMenu } from "../panels/view-menu.js";
import { RunBoard } from "../watch/run-board.js";
import { Timeline } from "../watch/timeline.js";
import { Track } from "../watch/track.js";

/** Nobody can read a panel that changes more often than this while the run plays. */
const PANEL_MS = 100;
/** Listing a frontier of millions is slow, so the panels then rest for so many times as long as they took. */
const PANEL_REST = 10;

/** @implements {Mode} */
export class Watch {
  /** @type {Mode["keys"]} */
  keys = [...TRANSPORT_KEYS, ["Tab", "keys.inspect"], ...BOARD_KEYS];
  #wasAtEnd = false;
  #hasEnded = false;
  #panelsDue = 0;
  #host;
  #track;
  #stage;
  #inspector;
  #cursor;
  #parents;
  #arrows;
  #walk;
  #viewMenu;
  #mostSheets;
  #layers;
  #transport;
  #verdicts;
  /** @type {Panel[]} */
  #panels;

  /** @param {ElementHost} host @param {Maze} maze @param {Settings} settings */
  constructor(host, maze, settings) {
    const { panels, speed, loop, position, move, layer, parents, view } = settings;
    this.maze = maze;
    this.#host = host;
    const track = new Track(maze, settings, host.wake);
    this.#track = track;
    const timeline = Object.assign(new Timeline([track], host.wake), { speed, loop });
    this.timeline = timeline;
    timeline.seek(position || (loop?.[0] ?? 0), move);

    const inspector = panels.has("inspect") ? new Inspector(host) : undefined;
    this.#inspector = inspector;
    this.#parents = h("input", { type: "checkbox", checked: parents, onchange: host.wake });
    this.#arrows = h("label", { class: "tick" }, this.#parents, host.t("legend.parents"));
    const stage = new RunBoard(host, timeline, track, {
      hasLegend: panels.has("legend"),
      axes: ["narration", "frontier", "inspect"].some((name) => panels.has(name)),
      hover: (cell) => inspector?.point(cell),
      tap: (cell) => (cell.layer === undefined ? inspector?.pin(cell) : this.#layFlat(cell.layer)),
    });
    this.#stage = Object.assign(stage, { chosen: layer, view });
    this.#mostSheets = track.isYesOrNo ? 1 : 2 ** Math.min(stage.board.terrain.items, 3);
    stage.board.askRoomFor(view === "stack" ? this.#mostSheets : 1);
    const hasLayers = panels.has("layers") && this.#mostSheets > 1;
    this.#viewMenu = new ViewMenu(host, stage);
    if (hasLayers) stage.band.node.append(this.#viewMenu.node);
    timeline.holds = () => stage.isWalking;
    if (inspector) {
      this.#cursor = new Cursor(stage.board, {
        describe: (cell) =>
          host.t("board.cursor", { ...cell, what: describeTile(host, maze.grid[cell.row][cell.col]) }),
        move: (cell) => inspector.point(cell),
        press: (cell) => inspector.pin(cell),
      });
      stage.board.node.append(inspector.node);
    }

    this.#walk = button(host.t("result.walk"), () => {
      stage.walk();
      timeline.play();
    });
    const isNarrated = panels.has("narration");
    const banner = mistakeBanner(host, timeline, track);
    const result = resultLine(host, timeline, track, !isNarrated);
    this.#verdicts = [banner, result];
    this.#layers = hasLayers ? new Layers(host, stage) : undefined;
    const extras = [this.#walk, ...(panels.has("legend") ? [this.#arrows] : [])];
    this.#transport = panels.has("transport") ? new Transport(host, timeline, host.showKeys, extras) : undefined;
    const narration = narrationPanel(host, isNarrated, () => timeline.playing && timeline.speed === "auto");
    const side = Object.entries({ frontier: frontierPanel, code: codePanel, counters: countersPanel }).filter(
      ([name]) => panels.has(name),
    );
    this.#panels = [narration, ...side.map(([, make]) => make(host, track))];
    const hasSide = side.length > 0 || isNarrated;
    const back =
      host.cameFromGame && button(host.t("play.again"), () => host.request({ mode: "play" }), { class: "back" });
    this.node = h(
      "div",
      { class: `mode watch${hasSide ? " with-side" : ""}${isNarrated ? " narrated" : ""}` },
      h(
        "div",
        { class: "main" },
        host.chooser,
        back,
        banner.node,
        panels.has("board") && stage.board.node,
        this.#layers?.node,
        this.#transport?.node,
        result.node,
      ),
      hasSide ? h("div", { class: "side" }, ...this.#panels.map((panel) => panel.node)) : narration.node,
    );
    if (isNarrated && side.length > 0) {
      const names = ["narration", ...side.map(([name]) => name), ...(hasLayers ? ["layers"] : [])];
      /** @param {string} name */
      const label = (name) => host.t(name === "frontier" ? `tab.${track.facts.frontier}` : `tab.${name}`);
      this.node.append(
        panelTabs(
          this.node,
          names.map((name) => [name, label(name)]),
        ),
      );
    }
  }

  /** A layer that the search has not reached has no costs to show. @param {number} layer */
  #layFlat(layer) {
    if (layer < 0) return;
    this.#inspector?.point(undefined);
    this.#viewMenu.choose(layer);
  }

  get position() {
    return this.timeline.position;
  }

  get outcome() {
    this.#hasEnded ||= this.timeline.isAtEnd;
    return this.#hasEnded ? this.#track.outcome : undefined;
  }

  /** What, with the position, makes the picture. @returns {ViewRequest} */
  get view() {
    const { move, playing } = this.timeline;
    return { move, view: this.#stage.view, layer: this.#stage.pinned, parents: this.#parents.checked, playing };
  }

  /** @param {ViewRequest} request */
  applyView(request) {
    const { timeline } = this;
    if ("move" in request) timeline.seek(timeline.target, request.move);
    this.#stage.view = request.view ?? this.#stage.view;
    if ("layer" in request) this.#stage.chosen = request.layer;
    this.#parents.checked = request.parents ?? this.#parents.checked;
    if (request.playing && !timeline.playing) timeline.play();
    if (request.playing === false) timeline.pause();
    this.#host.wake();
  }

  /** @param {number} position */
  seek(position) {
    this.#hasEnded ||= this.timeline.isAtEnd;
    this.timeline.seek(position);
  }

  /** @param {number} now @param {number} seconds */
  frame(now, seconds) {
    const { timeline } = this;
    const stage = this.#stage;
    stage.board.askRoomFor(stage.view === "stack" ? this.#mostSheets : 1);
    if (stage.view === "stack" && this.#mostSheets > 1 && !this.#viewMenu.node.parentNode)
      stage.band.node.append(this.#viewMenu.node);
    const isMoving = timeline.tick(seconds);
    const moment = stage.follow();
    const isAnimating = stage.draw(moment, now, seconds, (scene) => {
      scene.parents = this.#parents.checked;
      this.#inspector?.update(stage.board, moment, stage.layer, scene);
    });
    this.#cursor?.place(stage.scene.hero?.layer);
    this.#viewMenu.update(moment);
    this.#arrows.hidden = !this.#parents.checked && (Boolean(stage.scene.sheets) || stage.scene.layer === undefined);
    this.#walk.hidden = !moment.isEnd || this.#track.answer?.status !== "found";
    this.#transport?.update();
    for (const verdict of this.#verdicts) verdict.update(moment);
    const isStill = !timeline.playing && !timeline.isScrubbing && timeline.target === timeline.position;
    // On the way to a far position the panels wait, so that it is reached sooner.
    const isDue = isStill || (now >= this.#panelsDue && timeline.target === timeline.position);
    if (isDue) {
      const began = performance.now();
      for (const panel of this.#panels) panel.update(moment, isStill);
      this.#panelsDue = now + Math.max(PANEL_MS, PANEL_REST * (performance.now() - began));
    }
    const hasStaleLayers = this.#layers?.update(moment, isStill, now) ?? false;

    const hasArrived = moment.isEnd && !this.#wasAtEnd;
    this.#wasAtEnd = moment.isEnd;
    this.#hasEnded ||= moment.isEnd;
    if (hasArrived) this.#host.emit("finish", this.outcome);
    return isMoving || isAnimating || hasStaleLayers || !isDue;
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const stage = this.#stage;
    if (event.key !== "Escape") return stage.board.key(event) || transportKey(this.timeline, event);
    if (this.#transport?.close() || this.#inspector?.pin()) return true;
    const isLaidFlat = stage.view === "stack" && stage.layer !== undefined;
    if (isLaidFlat) this.#viewMenu.choose("stack");
    return isLaidFlat;
  }

  /** @param {this} previous */
  takeOver(previous) {
    this.timeline.takeOver(previous.timeline);
    this.#stage.chosen = previous.#stage.chosen;
    this.#stage.view = previous.#stage.view;
    this.#parents.checked = previous.#parents.checked;
    this.#wasAtEnd = previous.#wasAtEnd;
  }

  dispose() {
    for (const part of [this.#layers, this.#transport, this.#stage, this.#track]) part?.dispose();
  }
}
