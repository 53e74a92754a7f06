import type { JSX } from "hono/jsx/jsx-runtime";
import type { Field } from "./fields.ts";
import { humanize } from "./format.ts";

export interface ControlProps {
  readonly id: string;
  readonly name: string;
  readonly field: Field;
  readonly label: string;
  readonly hint: string | undefined;
  readonly values: readonly string[];
  /** What someone else has set it to, while this person set it to `values`. */
  readonly contested: readonly string[] | undefined;
  readonly error: string | undefined;
}

const TYPES: Partial<Record<Field["kind"], object>> = {
  email: { type: "email" },
  date: { type: "date" },
  day: { type: "date" },
  number: { inputmode: "numeric" },
  percent: { inputmode: "decimal" },
  dollars: { inputmode: "decimal" },
};

const WITH_LINES: readonly Field["kind"][] = ["paragraph", "list", "amounts", "pairs", "json"];
const MIN_JSON_ROWS = 6;
const MAX_ROWS = 12;

function Notes({ id, hint, error, contested }: ControlProps): JSX.Element {
  return (
    <div id={`${id}-notes`}>
      {error && <p class="error">{error}</p>}
      {contested && (
        <p class="notice wait">
          {contested.length > 0
            ? `Someone else set this to “${contested[0]}”.`
            : "Someone else emptied this."}{" "}
          Sending the form replaces that with yours.
        </p>
      )}
      {hint && <p class="hint">{hint}</p>}
    </div>
  );
}

function Entry({ id, name, field, values, error }: ControlProps): JSX.Element {
  const { kind, isRequired, options } = field;
  const [value = ""] = values;
  const shared = {
    id,
    name,
    required: isRequired,
    "aria-describedby": `${id}-notes`,
    "aria-invalid": error ? "true" : undefined,
  };
  if (kind === "flag")
    return <input {...shared} type="checkbox" required={false} checked={values.length > 0} />;
  if (kind === "choice") {
    return (
      <select {...shared}>
        {value === "" && <option value="">{isRequired ? "Choose one" : "No change"}</option>}
        {options.map((option) => (
          <option value={option} selected={option === value}>
            {humanize(option)}
          </option>
        ))}
      </select>
    );
  }
  const rows = Math.min(Math.max(value.split("\n").length, kind === "json" ? MIN_JSON_ROWS : 2), MAX_ROWS);
  return WITH_LINES.includes(kind) ? (
    <textarea {...shared} rows={rows}>
      {value}
    </textarea>
  ) : (
    <input {...shared} {...TYPES[kind]} value={value} autocomplete="off" />
  );
}

export function Control(props: ControlProps): JSX.Element {
  const { id, name, field, label, values } = props;
  if (field.kind === "choices") {
    return (
      <fieldset class="field choices" aria-describedby={`${id}-notes`}>
        <legend>{label}</legend>
        {field.options.map((option) => (
          <label>
            <input type="checkbox" name={name} value={option} checked={values.includes(option)} /> {option}
          </label>
        ))}
        <Notes {...props} />
      </fieldset>
    );
  }
  return (
    <div class={`field ${field.kind}`}>
      <label for={id}>{label}</label>
      <Entry {...props} />
      <Notes {...props} />
    </div>
  );
}
