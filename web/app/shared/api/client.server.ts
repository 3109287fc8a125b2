import type { DescService } from "@bufbuild/protobuf";
import { type Client, createClient, type Interceptor } from "@connectrpc/connect";
import { createGrpcWebTransport } from "@connectrpc/connect-web";
import { retry } from "./retry";

const TIMEOUT_MS = 10_000;

/** Calls the BFF's private listener in the name of whoever asked for the page. */
export function serverClient<Service extends DescService>(service: Service, page: Request): Client<Service> {
  const passCookie: Interceptor = (next) => (request) => {
    request.header.set("cookie", page.headers.get("cookie") ?? "");
    return next(request);
  };
  const baseUrl = process.env.FALLWEISE_BFF_URL ?? "";
  const interceptors = [retry, passCookie];
  // Fields from a newer service would be kept as bytes, which a loader cannot send to the page.
  const binaryOptions = { readUnknownFields: false };
  return createClient(
    service,
    createGrpcWebTransport({ baseUrl, interceptors, binaryOptions, defaultTimeoutMs: TIMEOUT_MS }),
  );
}
