// A class list's rows, with Hunch's guess at them filled in for the teacher to change.

import { replacedAt } from "../../core/lists";
import { CLASS_LIMITS } from "../../markbook/classes";
import { NAME_ROLES, nameIn, type ClassList, type NameRole } from "../../markbook/classList";
import { WideTableBox } from "../WideTableBox";

interface PupilLine {
  readonly place: number;
  /** The name as it was read from its cells. */
  readonly read: string;
  readonly isTicked: boolean;
}

interface Props {
  readonly list: ClassList;
  readonly roles: readonly NameRole[];
  readonly lines: readonly PupilLine[];
  readonly onRoles: (roles: NameRole[]) => void;
  readonly onTick: (place: number, isTicked: boolean) => void;
}

export const MOST_LINES_SHOWN = CLASS_LIMITS.pupils + 20;

export function PupilTable({ list, roles, lines, onRoles, onTick }: Props) {
  // Those that seem to hold the names come first, so that they are in view.
  const isUnused = (column: number) => Number(list.roles[column] === "Not used");
  const columns = [...roles.keys()].sort((one, other) => isUnused(one) - isUnused(other));

  function cellAt({ place, read, isTicked }: PupilLine, column: number) {
    const typed = list.rows[place]?.[column] ?? "";
    const isName = isTicked && roles[column] !== "Not used";
    const shown = columns.length === 1 ? read : nameIn(typed);
    return (
      <td dir="auto" class={isName ? "" : "unused"}>
        {isName ? shown : typed}
      </td>
    );
  }

  return (
    <div class="pupils">
      <WideTableBox label="The pupils’ rows" columnCount={columns.length}>
        <table class="words">
          <thead>
            <tr>
              <th scope="col" class="tick">
                <span class="unseen">Include</span>
              </th>
              {columns.map((column) => (
                <th scope="col">
                  <select
                    aria-label={`Column ${column + 1}`}
                    value={roles[column]}
                    onChange={(event) => onRoles(replacedAt(roles, column, event.currentTarget.value as NameRole))}
                  >
                    {NAME_ROLES.map((role) => (
                      <option>{role}</option>
                    ))}
                  </select>
                </th>
              ))}
            </tr>
          </thead>
          {lines.slice(0, MOST_LINES_SHOWN).map((line) => (
            <tbody class={line.isTicked ? "" : "left-out"}>
              <tr class="cells">
                <td class="tick">
                  <input
                    type="checkbox"
                    aria-label={`Include ${line.read || `row ${line.place + 1}`}`}
                    checked={line.isTicked}
                    onChange={() => onTick(line.place, !line.isTicked)}
                  />
                </td>
                {columns.map((column) => cellAt(line, column))}
              </tr>
            </tbody>
          ))}
        </table>
      </WideTableBox>
    </div>
  );
}
