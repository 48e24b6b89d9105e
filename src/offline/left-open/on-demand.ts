/**
 * Waits for an `import()`. If a deployment has removed that script since the page opened, the page reloads and goes on
 * from where it was, so this fails only where a reload would not help. `pressed` is the button to press again.
 */
export async function onDemand<Module>(loading: Promise<Module>, pressed?: Element): Promise<Module> {
  try {
    return await loading;
  } catch (error) {
    await (await import('./left-open.ts')).reloadIfRedeployed(pressed);
    throw error;
  }
}
