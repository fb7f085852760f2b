export const PresentView = () => null;
