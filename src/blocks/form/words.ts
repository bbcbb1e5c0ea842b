export const ownWords = {
  ticked: 'Yes',
  notTicked: 'Please tick this box to continue.',
  nothingChosen: 'Please make a choice.',
  unusableNumber: 'Please type a number, in digits.',
  unfinishedField: 'Please check this; a part of it is missing or wrong.',
  pastDate: 'Please choose today or a later day.',
  outOfRange: 'Please choose between {least} and {most}.',
  belowLeast: 'The minimum is {least}.',
  aboveMost: 'The maximum is {most}.',
};
