import { Plan } from "~/gen/fallweise/billing/v1/plan_pb";
import { Level } from "~/gen/fallweise/common/v1/language_pb";
import { type GetCourseResponse, UnitState } from "~/gen/fallweise/exercises/v1/course_pb";
import type { Profile } from "~/gen/fallweise/identity/v1/account_pb";
import { useServiceText, useTexts } from "~/shared/i18n/texts";
import { Avatar } from "~/shared/ui/avatar";
import { profileTexts } from "./texts";

const GOALS_SHOWN = 3;

/** Who the learner is, and what they can do by now. */
export function LearnerCard({ profile, plan, course }: { profile: Profile; plan?: Plan; course?: GetCourseResponse }) {
  const t = useTexts(profileTexts);
  const serviceText = useServiceText();
  const done = course?.units.filter((unit) => unit.state === UnitState.DONE) ?? [];
  return (
    <header className="card space-y-4 p-5 sm:p-7">
      <div className="flex items-center gap-4">
        <Avatar profile={profile} size={72} />
        <div className="min-w-0 space-y-1.5">
          <h1 className="text-2xl sm:text-4xl">{`${profile.firstName} ${profile.lastName}`.trim() || t.title}</h1>
          <p className="flex flex-wrap gap-1.5">
            {course && <span className="chip">{t.learningLevel(Level[course.level])}</span>}
            {plan ? <span className="chip">{t.plan(plan === Plan.PREMIUM ? "Premium" : "Free")}</span> : null}
          </p>
        </div>
      </div>
      {done.length > 0 && (
        <div className="rounded-xl bg-primary-soft px-4 py-3">
          <p className="eyebrow">{t.canDo(done.length)}</p>
          <ul className="font-serif text-lg">
            {done.slice(-GOALS_SHOWN).map((unit) => (
              <li key={unit.id}>{serviceText(unit.goal)}</li>
            ))}
          </ul>
        </div>
      )}
    </header>
  );
}
