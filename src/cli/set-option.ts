import { createOption, type Option } from "commander";
import { Failure } from "./failure.ts";
import type { Settings } from "./runner/secrets.ts";

function addSetting(text: string, earlier: Settings = {}): Settings {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (name === undefined || value === undefined) throw new Failure("--set takes NAME=VALUE.");
  return { ...earlier, [name]: value };
}

export function setOption(description: string): Option {
  return createOption("--set <NAME=VALUE>", `${description}; may be repeated`).argParser(addSetting);
}
