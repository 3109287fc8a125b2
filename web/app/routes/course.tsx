import { PathGrid } from "~/features/catalogue/paths";
import { CoursePage } from "~/features/course/course-page";
import { CatalogueService } from "~/gen/fallweise/exercises/v1/catalogue_pb";
import { CourseService } from "~/gen/fallweise/exercises/v1/course_pb";
import { parseLevel } from "~/shared/addresses";
import { serverClient } from "~/shared/api/client.server";
import { load } from "~/shared/api/load.server";
import type { Route } from "./+types/course";

export async function loader({ request }: Route.LoaderArgs) {
  const course = await load(request, serverClient(CourseService, request).getCourse({}));
  const level = parseLevel(new URL(request.url).searchParams.get("level")) ?? course.level;
  const units = course.units.filter((unit) => unit.level === level);
  if (units.length > 0) return { level, units, paths: [] };
  const { paths } = await load(request, serverClient(CatalogueService, request).listPaths({ level }));
  return { level, units, paths };
}

export default function CourseRoute({ loaderData: { level, units, paths } }: Route.ComponentProps) {
  return <CoursePage level={level} units={units} paths={<PathGrid level={level} paths={paths} />} />;
}
