// The owner's pages that answers and e-mails link to.

export const ACCOUNT_PATH = "/account";
export const SIGN_IN_LINK_PATH = `${ACCOUNT_PATH}/link`;
export const ENTER_CODE_PATH = `${ACCOUNT_PATH}/code`;
export const AUTHORIZE_PATH = `${ACCOUNT_PATH}/authorize`;

export function requestPath(id: string): string {
  return `${ACCOUNT_PATH}/requests/${id}`;
}

export function devicePath(id: string): string {
  return `${ACCOUNT_PATH}/devices/${id}`;
}

export function participantPath(id: string): string {
  return `${ACCOUNT_PATH}/participants/${id}`;
}
