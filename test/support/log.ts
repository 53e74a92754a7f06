/** Everything that the Worker has logged in this test file. */
export const logLines = [];
