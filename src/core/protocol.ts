export const PROTOCOL_VERSION = "0.1.0";
export const API_VERSION = "v1";
