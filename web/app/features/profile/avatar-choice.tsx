import { useRevalidator } from "react-router";
import { ErrorReason } from "~/gen/fallweise/common/v1/error_pb";
import type { Profile } from "~/gen/fallweise/identity/v1/account_pb";
import { AccountService } from "~/gen/fallweise/identity/v1/account_pb";
import { client } from "~/shared/api/client";
import type { Failure } from "~/shared/api/failure";
import { useCall } from "~/shared/api/use-call";
import { FailureNote } from "~/shared/forms/failure-note";
import { useTexts } from "~/shared/i18n/texts";
import { ActionButton } from "~/shared/ui/action-button";
import { Avatar } from "~/shared/ui/avatar";
import { FileButton } from "~/shared/ui/file-button";
import { profileTexts } from "./texts";

const MAX_MEGABYTES = 10;
const BYTES_PER_MEGABYTE = 2 ** 20;
const UPLOAD_TIMEOUT_MS = 120_000;
/** Even as noise, a PNG of this side stays below the 1 MB that proxies allow by default. */
const AVATAR_SIDE_PX = 448;

/** Crops the picture to its middle square, and scales that to the avatar's size. */
async function shrink(file: File): Promise<Blob> {
  const unreadable: Failure = { reason: ErrorReason.IMAGE_UNREADABLE };
  const picture = await createImageBitmap(file).catch(() => Promise.reject(unreadable));
  const cropSide = Math.min(picture.width, picture.height);
  const left = (picture.width - cropSide) / 2;
  const top = (picture.height - cropSide) / 2;
  const canvas = Object.assign(document.createElement("canvas"), { width: AVATAR_SIDE_PX, height: AVATAR_SIDE_PX });
  const context = canvas.getContext("2d");
  if (!context) throw unreadable;
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, left, top, cropSide, cropSide, 0, 0, AVATAR_SIDE_PX, AVATAR_SIDE_PX);
  picture.close();
  return new Promise((resolve, reject) => canvas.toBlob((blob) => (blob ? resolve(blob) : reject(unreadable))));
}

export function AvatarChoice({ profile }: { profile: Profile }) {
  const t = useTexts(profileTexts);
  const { pending, failure, run } = useCall();
  const { revalidate } = useRevalidator();

  async function upload(file: File) {
    if (file.size > MAX_MEGABYTES * BYTES_PER_MEGABYTE)
      throw { reason: ErrorReason.FILE_TOO_LARGE, limit: MAX_MEGABYTES } satisfies Failure;
    const shrunk = await shrink(file);
    const image = new Uint8Array(await shrunk.arrayBuffer());
    await client(AccountService).setAvatar({ image }, { timeoutMs: UPLOAD_TIMEOUT_MS });
    await revalidate();
  }

  return (
    <div aria-busy={pending} className="space-y-2 aria-busy:opacity-60">
      <div className="flex flex-wrap items-center gap-3">
        <Avatar profile={profile} size={64} />
        <FileButton
          label={t.chooseAvatar}
          accept="image/jpeg,image/png,image/webp"
          onFile={(file) => run(() => upload(file))}
        />
        {profile.avatarId && (
          <ActionButton className="button-quiet" onAct={() => client(AccountService).removeAvatar({}).then(revalidate)}>
            {t.removeAvatar}
          </ActionButton>
        )}
      </div>
      {failure ? <FailureNote failure={failure} /> : <p className="text-sm text-muted">{t.avatarHint}</p>}
    </div>
  );
}
