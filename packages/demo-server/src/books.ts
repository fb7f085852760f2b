import * as z from 'zod';

export const bookSchema = z.object({
  isbn: z.string(),
  title: z.string(),
  author: z.string(),
  subject: z.string(),
  year: z.number().describe('Year of publication'),
  price: z.number().describe('Price of the paperback, in euros'),
  stock: z.number().describe('Copies on the shelf; more are ordered in'),
  blurb: z.string(),
});
export type Book = z.infer<typeof bookSchema>;

export const isbnSchema = z
  .string()
  .regex(/^\d{13}$/)
  .describe('The 13 digits of the ISBN, such as 9780000000019');

/** Every title and author is invented. */
export const BOOKS: readonly Book[] = [
  {
    isbn: '9780000000019',
    title: 'The Lighthouse Ledger',
    author: 'Maren Oskeld',
    subject: 'fiction',
    year: 2019,
    price: 18.5,
    stock: 14,
    blurb: "A keeper's accounts stop adding up on the night that the lamp goes out.",
  },
  {
    isbn: '9780000000026',
    title: 'Moss for Beginners',
    author: 'Tobiah Fernwick',
    subject: 'nature',
    year: 2021,
    price: 12,
    stock: 31,
    blurb: 'Forty mosses, where they grow, and how to kneel for long enough to see them.',
  },
  {
    isbn: '9780000000033',
    title: 'A Short History of Waiting',
    author: 'Ilse Quarrendon',
    subject: 'history',
    year: 2016,
    price: 22,
    stock: 6,
    blurb: 'Queues, quarantines and slow post, from the grain dole to the progress bar.',
  },
  {
    isbn: '9780000000040',
    title: 'Soup in Twelve Weathers',
    author: 'Odalys Brimmery',
    subject: 'cooking',
    year: 2023,
    price: 27.5,
    stock: 19,
    blurb: 'One pot for each kind of sky.',
  },
  {
    isbn: '9780000000057',
    title: "The Cartographer's Apology",
    author: 'Maren Oskeld',
    subject: 'fiction',
    year: 2022,
    price: 19,
    stock: 0,
    blurb: 'An island was drawn by mistake, and now people live on it.',
  },
  {
    isbn: '9780000000064',
    title: 'Retry, with Feeling',
    author: 'Pell Anselmy',
    subject: 'computing',
    year: 2025,
    price: 34,
    stock: 9,
    blurb: 'Timeouts, backoff and idempotence, told as a series of outages.',
  },
  {
    isbn: '9780000000071',
    title: 'Tides of the Inner Harbour',
    author: 'Tobiah Fernwick',
    subject: 'nature',
    year: 2018,
    price: 16,
    stock: 2,
    blurb: 'A year on one stretch of mud, twice a day.',
  },
  {
    isbn: '9780000000088',
    title: 'Small Hours, Large Numbers',
    author: 'Wren Calloweth',
    subject: 'poetry',
    year: 2020,
    price: 9.5,
    stock: 23,
    blurb: 'Poems written on call.',
  },
  {
    isbn: '9780000000095',
    title: 'The Salt Road North',
    author: 'Ilse Quarrendon',
    subject: 'history',
    year: 2024,
    price: 29,
    stock: 11,
    blurb: 'How a seasoning built seven towns and ruined six.',
  },
  {
    isbn: '9780000000101',
    title: 'Bread Without Hurry',
    author: 'Odalys Brimmery',
    subject: 'cooking',
    year: 2017,
    price: 24,
    stock: 4,
    blurb: 'Loaves that take three days and ten minutes.',
  },
  {
    isbn: '9780000000118',
    title: 'Letters to a Stateless Server',
    author: 'Pell Anselmy',
    subject: 'computing',
    year: 2026,
    price: 31,
    stock: 17,
    blurb: 'A correspondence in which one side remembers nothing.',
  },
  {
    isbn: '9780000000125',
    title: 'An Atlas of Lost Umbrellas',
    author: 'Wren Calloweth',
    subject: 'poetry',
    year: 2015,
    price: 11,
    stock: 8,
    blurb: 'Each poem is a place where one was last seen.',
  },
];

export const findBook = (isbn: unknown) => BOOKS.find((book) => book.isbn === isbn);

/** For tools: the SDK turns what is thrown into a result with `isError`, which a model can act on. */
export function requireBook(isbn: string): Book {
  const book = findBook(isbn);
  if (!book) throw new Error(`No title has the ISBN ${isbn}. Look it up with search_titles.`);
  return book;
}

export const completeIsbn = (typed: string) => BOOKS.map((book) => book.isbn).filter((isbn) => isbn.startsWith(typed));
