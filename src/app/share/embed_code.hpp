// The HTML that puts the screen into a course page. Verb::copy_embed_code copies it.
#pragma once

#include <string>

namespace stepback {

class App;

struct EmbedCode {
  // One iframe, on one line. It holds the whole link, and so may be megabytes long.
  std::string html;
  // What must be put right before it works for others; usually empty.
  std::string caveat;
};

EmbedCode embed_code(const App& app);

}  // namespace stepback
