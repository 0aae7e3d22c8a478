// A link, opened in the app with no display, so that a command makes just what the page would.
#pragma once

#include "app/app.hpp"
#include "cli/commands.hpp"

namespace stepback::cli {

// The argument `link`; or standard input for "-", since a link that holds a model may be longer
// than a system lets an argument be. Throws InputError if it is empty, or still wrapped as it was
// copied.
std::string link_argument(const Arguments& arguments);

// Returns once the app has reached the link's step, its first question or its results. Throws
// InputError for a bad link, and for a run that stalls.
std::unique_ptr<App> open_in_app(const std::string& link);
// Ticks until `done`, which may do a slice of work itself. It shows progress, and throws as above.
void tick_until(App& app, const std::function<bool(const OutOfTime&)>& done);

// Throws InputError if --output names a file of a kind that no command writes.
void refuse_other_formats(const Arguments& arguments, std::string_view what_it_writes,
                          std::string_view converter);
// To the file that --output names, or else to standard output. The file is written whole or left as
// it was. Throws InputError if it cannot be.
void write_output(const Arguments& arguments, std::string_view bytes);

}  // namespace stepback::cli
