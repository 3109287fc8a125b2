import { UnitPage } from "~/features/course/unit-page";
import { CourseService } from "~/gen/fallweise/exercises/v1/course_pb";
import { stepAddress } from "~/shared/addresses";
import { serverClient } from "~/shared/api/client.server";
import { expectField, load, redirectWithin } from "~/shared/api/load.server";
import type { Route } from "./+types/unit";

export async function loader({ request, params: { id } }: Route.LoaderArgs) {
  const { unit, cards, currentUnit } = await load(request, serverClient(CourseService, request).getUnit({ id }));
  const namesStep = unit?.id !== id;
  if (namesStep) throw redirectWithin(request, stepAddress(id));
  return { unit: expectField(unit), cards, currentUnit };
}

export default function UnitRoute({ loaderData }: Route.ComponentProps) {
  return <UnitPage {...loaderData} />;
}
