#include "app/workbench/link_texts.hpp"

#include "core/input_error.hpp"
#include "messages/file_bundle.hpp"

namespace stepback {

void LinkTexts::add_to(Snapshot& snapshot, const KeptText& first, const KeptText& second) {
  constexpr std::size_t longest_within = std::size_t{6} << 10U;
  std::vector<const KeptText*> long_ones;
  std::string digests;
  for (const KeptText* text : {&first, &second}) {
    if (!*text || (text == &second && second.digest == first.digest)) continue;
    if (text->bytes->size() <= longest_within) {
      snapshot.work["texts"][text->digest] = *text->bytes;
    } else {
      long_ones.push_back(text);
      digests += text->digest;
    }
  }
  if (long_ones.empty()) return;
  if (digests != digests_) {
    std::string bundle;
    if (long_ones.size() > 1) {
      for (const KeptText* text : long_ones) add_to_bundle(bundle, {text->digest, *text->bytes});
    }
    digests_ = digests;
    if (bundle.empty()) {
      stored_ = *long_ones[0];
    } else {
      stored_ = KeptText::of(std::move(bundle));
    }
    if (press_ != 0 && press_ == press_of_stored_) recent_.forget_last();
    recent_.add(stored_);
    press_of_stored_ = press_;
  }
  snapshot.text = stored_;
  snapshot.work["long_texts"] = stored_.digest;
}

Fragment LinkTexts::link_in(const Snapshot& snapshot, const char* name) const {
  Fragment link = Fragment::parse(snapshot.work.at(name).get<std::string>());
  const std::optional<std::string> digest = link.take(kept_field_name);
  if (!digest) return link;
  if (const auto texts = snapshot.work.find("texts");
      texts != snapshot.work.end() && texts->contains(*digest)) {
    link.add(text_field_name, texts->at(*digest).get<std::string>());
    return link;
  }
  const KeptText stored = snapshot.text
                              ? snapshot.text
                              : recent_.find(snapshot.work.at("long_texts").get<std::string>());
  if (stored.digest == *digest && stored) {
    link.add_text(stored);
    return link;
  }
  for (const NamedFile& file : files_in(stored ? std::string_view(*stored.bytes) : "")) {
    if (file.name != *digest) continue;
    link.add(text_field_name, file.bytes);
    return link;
  }
  refuse("that version of your text is no longer stored; Saved has those that are");
}

}  // namespace stepback
