/** Comlink keeps only an error's name and message. With this loaded on both sides, an `InputError` crosses whole. */
import { transferHandlers } from 'comlink';
import { isInputError, refusal, type InputErrorCode } from '../life/errors';

type Sent = { refused: { code: InputErrorCode; message: string } } | { refused?: undefined };

const usual = transferHandlers.get('throw')!;

transferHandlers.set('throw', {
  canHandle: usual.canHandle,
  serialize(thrown) {
    const { value } = thrown as { value: unknown };
    return isInputError(value)
      ? [{ refused: { code: value.code, message: value.message } }, []]
      : usual.serialize(thrown);
  },
  deserialize(sent) {
    const { refused } = sent as Sent;
    if (refused) throw refusal(refused.code, refused.message);
    return usual.deserialize(sent);
  },
});
