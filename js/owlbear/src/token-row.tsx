import OBR from "@owlbear-rodeo/sdk";
import type { Game } from "fray-engine";
import type { Problem } from "fray-engine/ui/preact";
import { IconButton, Problems } from "#ui";
import { type Attempt, carriedBy, combatantFields } from "../../shared/setup-page.js";
import type { Room } from "./room.js";
import { type Entrant, isPlayers, setEnlisted } from "./tokens.js";
import { say } from "./words.js";

interface Props {
  room: Room;
  game: Game;
  entrant: Entrant;
  problems: Problem[];
  attempt: Attempt;
  onSheet(): void;
}

/** One token before a fight: who plays it, and the way to its sheet. */
export function TokenRow({ room, game, entrant, problems, attempt, onSheet }: Props) {
  const { token, combatant, unreadable } = entrant;
  const { name, side, hidden, sheet } = combatant;
  const sound = !unreadable && problems.length === 0;
  const notes = [
    side === "party" ? say("plugins.party") : side === "enemies" ? say("plugins.enemies") : side,
    hidden && say("plugins.hidden"),
    entrant.source,
    sound && !sheet && say("owlbear.defaultSheet"),
    ...(sound ? carriedBy(game, combatant) : []),
  ];
  const mistakes = sheet || sound ? problems : [{ message: say("owlbear.needsSheet") }];

  const owner = isPlayers(room, token) ? token.createdUserId : OBR.player.id;
  const people = new Map([[OBR.player.id, say("owlbear.theGM")]]);
  for (const player of room.players) if (player.role === "PLAYER") people.set(player.id, player.name);
  if (!people.has(owner)) people.set(owner, say("owlbear.absentPlayer"));
  const edit = (change: Parameters<Room["edit"]>[1]) => attempt(() => room.edit([token.id], change));

  return (
    <li class="fray-entry obr-token">
      <div>
        <bdi>{name}</bdi>
        <small dir="auto">{notes.filter(Boolean).join(" · ")}</small>
      </div>
      <select
        aria-label={say("owlbear.whoPlays", { name })}
        value={owner}
        onChange={({ currentTarget: { value } }) => edit((draft) => Object.assign(draft, { createdUserId: value }))}
      >
        {[...people].map(([id, label]) => (
          <option key={id} value={id}>
            {label}
          </option>
        ))}
      </select>
      <button type="button" class="f-button" aria-label={say("owlbear.sheetOf", { name })} onClick={onSheet}>
        {say("plugins.sheet")}
      </button>
      <IconButton
        icon="close"
        label={say("owlbear.leaveOut", { name })}
        onClick={() => edit((draft) => setEnlisted(draft, false))}
      />
      <Problems list={unreadable ? [{ message: unreadable }] : mistakes} fields={combatantFields(game)} />
    </li>
  );
}
