export const ModelPicker = () => null;
