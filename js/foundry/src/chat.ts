// The leader posts one card for each command. Foundry sends every message to every browser, whispers included, so a
// card is always built from a player's seat and never from the GM's.

import type { FrayEvent, Game, Seat, View } from "fray-engine";
import type { Authority, Confirmed } from "fray-engine/together";
import { worded } from "fray-engine/words";
import { reasonOf, say } from "../../shared/words.js";
import { cardOf, rollsOf } from "./cards.js";
import { ownedBy } from "./host.js";
import { audienceOf } from "./privacy.js";
import { warn } from "./strings.js";

/** The tracker shows these already. */
const routine = new Set(["round", "turn", "skip", "edit", "join", "remove"]);

/** The scene shows it already. */
const isDrag = (event: { type: string }) => event.type === "action" && "at" in event && "feet" in event;

/** A card about nobody but "Someone" would announce a hidden combatant. */
function isNews(event: FrayEvent): boolean {
  const { actor, target } = event as { actor?: string | null; target?: string | null };
  return event.type !== "force" && Boolean(actor || target || (actor !== null && target !== null));
}

/** With `open`, everyone in sight. Otherwise the players, unless they are fighting each other. */
function seatFor(view: View, open: boolean): Seat {
  const people = view.combatants.filter(({ hidden, player }) => !hidden && (open || player));
  return { controls: open || new Set(people.map(({ side }) => side)).size === 1 ? people.map(({ id }) => id) : [] };
}

/** The sender, and whoever each roll belongs to: one command may roll for both sides. */
function concerned({ user, events, about }: Confirmed): User.Implementation[] {
  const sender = (user && game.users.get(user)) || game.user;
  const rollers = events.flatMap((event) => (event.type === "roll" ? [event.actor] : []));
  const owners = rollers.flatMap((id): User.Implementation[] => {
    if (!id) return [];
    if (ownedBy(sender.id, about).includes(id)) return [sender];
    const players = game.users.filter((other) => ownedBy(other.id, about).includes(id));
    return players.length > 0 ? players.filter(({ active }) => active) : [game.user];
  });
  return [sender, ...owners];
}

export function postCards(authority: Authority, games: Game[]): void {
  let queue: Promise<unknown> = Promise.resolve();
  const later = (job: () => Promise<unknown>) => {
    queue = queue.then(job).catch((error) => warn(say("foundry.followFailed", { reason: reasonOf(error) })));
  };

  authority.subscribe(
    (change) => {
      const { cause, fight, id } = change;
      if (cause === "undo" || cause === "redo") return later(() => setUndone(id, change.events, cause === "undo"));
      if (cause !== "do" || !game.settings.get("fray", "chat")) return;

      const view = fight.view();
      const audience = audienceOf(concerned(change));
      const gmsOnly = audience.whisper.length > 0 && audience.whisper.every((reader) => game.users.get(reader)?.isGM);
      const seat = seatFor(view, gmsOnly || game.settings.get("fray", "openDice"));
      const phrased = change
        .eventsFor({ seat, language: "keys" })
        .filter((event) => !routine.has(event.type) && !isDrag(event));
      const events = worded(phrased, say) as FrayEvent[];
      if (!events.some(isNews)) return;
      const rolls = rollsOf(events);
      // As text, since Foundry would read a dot or a dollar sign in an object's keys.
      const phrases = JSON.stringify(phrased.map(({ text }) => text));
      const message = {
        ...audience,
        speaker: { alias: games.find((each) => each.id === view.rules)?.name ?? say("foundry.title") },
        content: cardOf(events),
        rolls,
        ...(rolls.length > 0 && { sound: CONFIG.sounds.dice }),
        flags: { fray: { fight: id, revision: view.revision, undone: false, phrases } },
      };
      later(() => ChatMessage.create(message));
    },
    { seat: "gm" },
  );
}

/** The card stays, struck through, so that the chat still shows what was rolled. */
async function setUndone(fight: string, events: FrayEvent[], undone: boolean): Promise<void> {
  const revisions = new Set(events.map(({ revision }) => revision));
  for (const message of game.messages.contents) {
    if (message.getFlag("fray", "fight") !== fight || !revisions.has(message.getFlag("fray", "revision"))) continue;
    await message.setFlag("fray", "undone", undone);
  }
}
