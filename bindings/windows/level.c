/* Prints the puzzle of one seed. README.md says how to build it. */
#include <stdio.h>

#include <wordcover/wordcover.h>

int main(void) {
  wordcover_generator_options options = WORDCOVER_INIT(wordcover_generator_options);
  options.kind = "overlap";
  wordcover_generator* generator = NULL;
  wordcover_generated* level = NULL;
  wordcover_error* error = NULL;
  if (wordcover_generator_new(&options, &generator, &error) ||
      wordcover_generate(generator, 2027, WORDCOVER_NO_LIMIT, NULL, &level, &error)) {
    fprintf(stderr, "%s\n", error ? error->report : "out of memory");
    return 1;
  }
  fputs(level->text, stdout);
  wordcover_free(level);
  wordcover_free(generator);
  return 0;
}
