import { useEffect, useRef, type FormEvent, type ReactElement } from "react";
import { announce } from "../../lib/site-events";
import { Field } from "../../ui/field";
import { Section } from "../../ui/section";
import { TakeAway } from "../../ui/take-away";
import { useEntries } from "../../ui/use-entries";
import { WithoutScripts } from "../../ui/without-scripts";
import { Chart } from "./chart";
import * as css from "./downtime-calculator.module.css";
import { estimateOf, examplesOf, FIELD_NAMES, isExample, type Calculator } from "./estimate";
import { announcementOf, summaryOf } from "./summary";
import { useDelayed } from "../../ui/use-delayed";
import { Working } from "./working";

const PAUSE_MS = 700;

export function DowntimeCalculator(calculator: Calculator): ReactElement {
  const { fields, wording } = calculator;
  const examples = examplesOf(calculator);
  const { entries, ref, onInput } = useEntries<HTMLDivElement>(calculator.title);
  const latest = estimateOf(calculator, entries);
  const readable = latest.total !== undefined;

  // "1,2" is on its way to "1,200", so a complaint waits for a pause. So does a screen reader.
  const settled = estimateOf(calculator, useDelayed(entries, readable ? 0 : PAUSE_MS));
  const estimate = readable ? latest : settled;
  const announcement = useDelayed(announcementOf(calculator, latest), PAUSE_MS);

  // It has no last step: it is finished the first time that the visitor's own figures give a total.
  const untouched = isExample(latest);
  const stage = useRef<"unused" | "used" | "finished">("unused");
  const onTyping = (event: FormEvent): void => {
    if (stage.current === "unused") stage.current = "used";
    onInput(event);
  };
  const rested = useDelayed(entries, PAUSE_MS) === entries;
  useEffect(() => {
    if (stage.current !== "used" || !rested || !readable || untouched) return;
    stage.current = "finished";
    announce("tool_finished", { tool: calculator.type });
  });

  return (
    <Section heading={calculator}>
      <WithoutScripts>{wording.noScript}</WithoutScripts>
      <div className={css.calculator}>
        <div className={css.panel}>
          <div ref={ref} onInput={onTyping} className={css.fields}>
            {FIELD_NAMES.map((name) => (
              <Field
                key={name}
                name={name}
                label={fields[name].label}
                hint={estimate.errors[name] ? undefined : fields[name].hint}
                error={estimate.errors[name]}
                defaultValue={examples[name]}
                type="text"
                inputMode="decimal"
                autoComplete="off"
                spellCheck={false}
              />
            ))}
          </div>
          <Working calculator={calculator} estimate={estimate} />
          <Chart calculator={calculator} estimate={estimate} />
        </div>
        <p role="status" className="visually-hidden">
          {announcement}
        </p>
        <TakeAway
          send={calculator.send}
          tool={calculator.type}
          text={summaryOf(calculator, latest, entries)}
          untouched={untouched}
          note={wording.sendNote}
        />
      </div>
    </Section>
  );
}
