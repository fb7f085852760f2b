export const HostView = () => null;
