import type { DescService } from "@bufbuild/protobuf";
import { type Client, createClient } from "@connectrpc/connect";
import { createGrpcWebTransport } from "@connectrpc/connect-web";
import { retry } from "./retry";

const transport = createGrpcWebTransport({ baseUrl: "/", interceptors: [retry], defaultTimeoutMs: 15_000 });

/** Calls the BFF from the browser. */
export function client<Service extends DescService>(service: Service): Client<Service> {
  return createClient(service, transport);
}
