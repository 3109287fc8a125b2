import type { ReactNode } from "react";
import { useState } from "react";
import type { GetSiteResponse } from "~/gen/fallweise/identity/v1/site_pb";
import { Field } from "~/shared/forms/field";
import type { Rule } from "~/shared/forms/rules";
import { anything, email, phone } from "~/shared/forms/rules";
import { useTexts } from "~/shared/i18n/texts";
import { useHydrated } from "~/shared/ui/use-hydrated";
import type { Address } from "./hooks";
import { authTexts } from "./texts";

interface AddressInput {
  field: ReactNode;
  rules: Record<keyof Address, Rule>;
  isPhone: boolean;
}

/** An email field, which can be swapped for a phone field if the site sends text messages. */
export function useAddress(site: GetSiteResponse, initialAddress = ""): AddressInput {
  const t = useTexts(authTexts);
  const hydrated = useHydrated();
  const [isPhone, setIsPhone] = useState(false);
  const isInitialEmail = initialAddress.includes("@");
  const field = (
    <div>
      {isPhone ? (
        <Field
          key="phone"
          name="phone"
          label={t.phone}
          hint={t.phoneHint}
          type="tel"
          autoComplete="tel"
          defaultValue={isInitialEmail ? "" : initialAddress}
        />
      ) : (
        <Field
          name="email"
          label={t.email}
          type="email"
          autoComplete="username"
          defaultValue={isInitialEmail ? initialAddress : ""}
        />
      )}
      {site.sendsSms && (
        <button
          type="button"
          className="link mt-1 py-1 text-sm"
          disabled={!hydrated}
          onClick={() => setIsPhone(!isPhone)}
        >
          {isPhone ? t.useEmail : t.usePhone}
        </button>
      )}
    </div>
  );
  return { field, isPhone, rules: isPhone ? { email: anything, phone } : { email, phone: anything } };
}
