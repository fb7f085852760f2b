export { describeCall, previewOf, surveyOf, type Work } from './preview.ts';
export { asidesOf, type Parcel, parcelLines } from './parcel.ts';
export { Redaction } from './redaction.ts';
export { Survey } from './survey.ts';
