import type { Step } from '@tablejudge/logic';
import type { JSX } from 'preact';
import { useErrorBoundary, useMemo } from 'preact/hooks';
import { CODE_LIMIT, codePath, faultText } from '../share/link-code.ts';
import type { Shape, StateOf } from '../share/link-shape.ts';
import { FrameContext } from './context.ts';
import type { Definition, Headline, IslandProps, Result, ResultProps, SetInputs } from './definition.ts';
import { ignoreSecondTap } from './double-tap.ts';
import { evaluate } from './evaluate.ts';
import type { InputStore } from './input-store.ts';
import { joined } from './lines.ts';
import { quotableResult } from './quote.ts';
import { FirstFinding, Steps } from './Steps.tsx';
import { UndoBar } from './UndoBar.tsx';
import { useInputs } from './use-inputs.ts';

type FrameProps<S extends Shape, R extends Result> = IslandProps<StateOf<S>> & { definition: Definition<S, R> };
type PanelProps<S extends Shape, R extends Result> = FrameProps<S, R> & {
  inputs: InputStore<StateOf<S>>;
  set: SetInputs<StateOf<S>>;
};

const ORIGINS = {
  built: 'Example',
  example: 'Example',
  link: 'From a link',
  draft: 'From last time',
  typed: 'Your numbers',
};

/** The one frame round every calculator: inputs, answer, picture, working, reset and share. */
export function Frame<S extends Shape, R extends Result>(props: FrameProps<S, R>): JSX.Element {
  const [inputs, set] = useInputs(props.definition, props);
  const [crash, recover] = useErrorBoundary(console.error);
  const { origin, fault } = inputs;
  const trouble = fault ? faultText(fault, 'numbers') : crash && 'The calculator could not work with these inputs.';
  return (
    <div class="calculator" role="group" aria-label={`${props.title} calculator`} data-origin={origin}>
      <header>
        <strong>{props.title}</strong>
        <span class="note">{ORIGINS[origin]}</span>
      </header>
      <p class="notice failed">The calculator could not load. This is its example, not the numbers in any link.</p>
      {trouble ? (
        <div class="notice" role="alert">
          <p>{trouble}</p>
          <button onClick={() => (inputs.restart(props.example, 'reset'), recover())}>Start from the example</button>
        </div>
      ) : (
        <Panel {...props} inputs={inputs} set={set} />
      )}
    </div>
  );
}

/** The example, with the reader's own value for each of the `kept` inputs. */
function afterReset<State>(kept: string[] = [], example: State, state: State): State {
  const changed = (kept as (keyof State)[]).filter((name) => state[name] !== example[name]);
  return changed.reduce((reset, name) => ({ ...reset, [name]: state[name] }), example);
}

/** All that follows the answer. */
function Findings<S extends Shape, R extends Result>({
  definition: { Picture, Mend },
  ...props
}: ResultProps<StateOf<S>, R> & { definition: Definition<S, R> }): JSX.Element {
  const { problems, unchecked, warnings, steps } = props.result;
  const after = (problem: Step): JSX.Element | undefined => Mend && <Mend {...props} problem={problem} />;
  return (
    <div class="result">
      <Steps label="Problems" kind="problems" lines={problems} after={after} />
      <Steps label="Not checked" kind="warnings" lines={unchecked} after={after} />
      {Picture && <Picture {...props} />}
      <Steps label="Take note" kind="warnings" lines={warnings} after={after} />
      {problems ? (
        <details class="more" hidden={steps.length === 0}>
          <summary>Show the working and the checks that pass</summary>
          <Steps label="Working" kind="working" lines={joined(steps)} />
        </details>
      ) : (
        <Steps label="Working" kind="working" lines={steps} />
      )}
    </div>
  );
}

function Panel<S extends Shape, R extends Result>(props: PanelProps<S, R>): JSX.Element {
  const { definition, titles, addressKey, place, example, inputs, set } = props;
  const { saving, empty } = definition;
  const { state, origin } = inputs;
  const restart = (from: StateOf<S>, action: string): void => (ignoreSecondTap(), inputs.restart(from, action));
  const wasReset = inputs.history.past.at(-1)?.action === 'reset';
  const waiting = definition.lazy?.useWaiting(state !== example);
  // Hydrating changes only the frame, so what is inside it is not drawn twice.
  const { result, errors, form, findings } = useMemo(() => {
    const { result, errors } = waiting
      ? { result: state === example ? (props.answer as R) : undefined, errors: new Map<string, string>() }
      : evaluate(definition.calculate, state);
    const form = <definition.Form {...{ state, set, result }} />;
    return { result, errors, form, findings: result && <Findings {...{ definition, state, set, result }} /> };
  }, [state, waiting]);
  // Every field and citation is drawn again when this changes, which few keys need.
  const surroundings = useMemo(() => ({ errors, titles, addressKey, place }), [JSON.stringify([...errors])]);
  const { text, detail, tone }: Headline = result
    ? definition.headline(result, state)
    : (waiting ?? { text: 'No answer yet', detail: [...errors.values()][0], tone: 'unsure' });
  const finding = result?.problems && (result.problems[0] ?? result.unchecked?.[0] ?? result.warnings[0]);
  const path = codePath(definition.name, inputs.code);
  const sentence = result && definition.sentence(result, state);
  const tooLong = path.length > CODE_LIMIT;
  // Nothing works until the script has run, so a typed value can never sit beside the example's answer.
  const isStatic = origin === 'built';
  const quote = result && sentence && !tooLong && !isStatic && quotableResult(props, result, sentence, path);
  return (
    <FrameContext.Provider value={surroundings}>
      <fieldset class="panel" disabled={isStatic}>
        <div>
          <form class="inputs" autocomplete="off" onSubmit={(event) => event.preventDefault()}>
            {(saving || empty) && (
              <div class="actions toolbar needs-script">
                {saving && <saving.Menu inputs={inputs} set={set} />}
                {empty && (
                  <button type="button" class="quiet" onClick={() => restart(empty(state), 'emptying')}>
                    Start empty
                  </button>
                )}
              </div>
            )}
            {form}
          </form>
          <div class="dock">
            <UndoBar inputs={inputs} />
            <p class="answer" data-tone={tone} aria-live="polite" aria-atomic="true">
              <strong>{text}</strong> {detail && <span>{detail}</span>} {finding && <FirstFinding {...finding} />}
            </p>
          </div>
        </div>
        {findings}
        <div class="actions needs-script">
          <button disabled={!quote} data-link={quote ? path : undefined}>
            Copy link
          </button>
          <button disabled={!quote} data-quote={quote ? JSON.stringify(quote) : undefined}>
            Quote
          </button>
          <button
            class="quiet"
            disabled={origin === 'example' && !wasReset}
            onClick={() =>
              wasReset ? inputs.go('past') : restart(afterReset(definition.keptOnReset, example, state), 'reset')
            }
          >
            {wasReset ? 'Undo reset' : 'Reset'}
          </button>
          {tooLong && <span class="note">These inputs are too many for a link or a quote.</span>}
        </div>
      </fieldset>
    </FrameContext.Provider>
  );
}
