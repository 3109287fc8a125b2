import { useRevalidator } from "react-router";
import { Level } from "~/gen/fallweise/common/v1/language_pb";
import type { Preferences } from "~/gen/fallweise/exercises/v1/learner_pb";
import { LearnerService } from "~/gen/fallweise/exercises/v1/learner_pb";
import { LEVELS } from "~/shared/addresses";
import { client } from "~/shared/api/client";
import { Form } from "~/shared/forms/form";
import { anything } from "~/shared/forms/rules";
import { Select } from "~/shared/forms/select";
import { AIMS, aimNames } from "~/shared/i18n/aims";
import { Link } from "~/shared/i18n/link";
import { useTexts } from "~/shared/i18n/texts";
import { Panel } from "~/shared/ui/panel";
import { notify } from "~/shared/ui/toasts";
import { changed } from "./changed";
import { profileTexts } from "./texts";

const USUAL_GOALS = [1, 2, 3, 5, 10];

export function Learning({ preferences }: { preferences?: Preferences }) {
  const t = useTexts(profileTexts);
  const names = useTexts(aimNames);
  const { revalidate } = useRevalidator();
  const shownLevel = preferences?.level || Level.A1;
  async function save(values: { level: string; goal: string; aim: string }) {
    const level = changed(Number(values.level), shownLevel);
    const dailyGoal = changed(Number(values.goal), preferences?.dailyGoal);
    const aim = changed(Number(values.aim), preferences?.aim);
    await client(LearnerService).updatePreferences({ preferences: { level, dailyGoal, aim } });
    await revalidate();
    notify({ text: t.saved });
  }
  // The stored goal is offered too, even if it is not a usual one.
  const goals = [...new Set([...USUAL_GOALS, preferences?.dailyGoal ?? 1])].sort((one, other) => one - other);
  return (
    <Panel title={t.learning}>
      {preferences ? (
        <Form
          rules={{ level: anything, goal: anything, aim: anything }}
          submitLabel={t.save}
          look="secondary"
          onSubmit={save}
        >
          <div className="grid gap-4 sm:grid-cols-2">
            <Select
              key={`level ${shownLevel}`}
              name="level"
              label={t.level}
              defaultValue={shownLevel}
              choices={LEVELS.map((level) => [level, Level[level]])}
            />
            <Select
              key={`goal ${preferences.dailyGoal}`}
              name="goal"
              label={t.goal}
              defaultValue={preferences.dailyGoal}
              choices={goals.map((goal) => [goal, String(goal)])}
            />
          </div>
          <Select
            key={`aim ${preferences.aim}`}
            name="aim"
            label={t.aim}
            defaultValue={preferences.aim}
            choices={[...new Set([preferences.aim, ...AIMS])].sort().map((aim) => [aim, names[aim]])}
          />
        </Form>
      ) : (
        <p className="text-muted">{t.learningDown}</p>
      )}
      <p className="flex flex-wrap gap-x-5 gap-y-2 text-sm">
        <Link to="/placement" className="link">
          {t.placement}
        </Link>
        <Link to="/plans?next=/profile" className="link">
          {t.plans}
        </Link>
      </p>
    </Panel>
  );
}
