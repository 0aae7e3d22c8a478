#include "cli/marking/submissions.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "cli/output.hpp"
#include "core/input_error.hpp"
#include "study/code/export_names.hpp"

namespace stepback::cli {
namespace {

bool is_real_folder(const fs::path& path) {
  std::error_code ignored;
  return fs::is_directory(fs::symlink_status(path, ignored));
}

bool is_class_list(const fs::path& name) {
  return name == "submission_metadata.yml" || name == "submission_metadata.csv";
}

// A student's folder may be hidden by chance, but is then named by a course system.
bool is_nobodys(const fs::path& path) {
  const std::string name = path.filename();
  if (is_python(name) || read_export_name(name, is_real_folder(path))) return false;
  return name.starts_with('.') || name == "__pycache__" || is_class_list(name);
}

bool is_whole_export(const fs::path& path) {
  if (!is_real_folder(path) || read_export_name(path.filename(), true)) return false;
  std::vector<fs::directory_entry> entries;
  try {
    entries = entries_of(path);
  } catch (const InputError&) {
    return false;  // and its row will give the reason
  }
  std::erase_if(entries, is_nobodys);
  return !entries.empty() && std::ranges::all_of(entries, [](const fs::path& entry) {
    return read_export_name(entry.filename(), is_real_folder(entry)).has_value();
  });
}

class Roll {
 public:
  // `shown` is its path as the results give it.
  void add(const fs::path& path, const fs::path& shown) {
    const auto name = read_export_name(shown.filename(), is_real_folder(path));
    if (name) {
      owned_[shown.parent_path() / name->owner].push_back({path, shown, *name});
    } else {
      add_alone(path, shown);
    }
  }

  void add_class(const fs::path& folder, const fs::path& shown) {
    for (const fs::path& entry : entries_of(folder)) {
      const fs::path name = shown / entry.filename();
      if (is_nobodys(entry)) {
        if (!is_class_list(entry.filename())) complain("passed over " + name.string());
      } else if (is_whole_export(entry)) {
        add_class(entry, name);
      } else {
        add(entry, name);
      }
    }
  }

  std::vector<Submission> finish(const Homework& homework) {
    for (auto& [owner, uploads] : owned_) {
      if (repeats_a_name(uploads) || (owned_.size() == 1 && are_rivals(uploads, homework))) {
        for (const Upload& upload : uploads) add_alone(upload.path, upload.shown);
      } else {
        add_owned(owner, uploads);
      }
    }
    std::ranges::stable_sort(found_, {}, &Submission::name);
    return std::move(found_);
  }

 private:
  struct Upload {
    fs::path path;
    fs::path shown;
    ExportName name;
  };

  void add_alone(const fs::path& path, const fs::path& shown) {
    found_.push_back({shown, {{path, shown.filename()}}});
  }

  static std::string own_name(const Upload& upload) { return upload.name.own_name; }

  // No system gives one student two files of one name, so these only look like an export.
  static bool repeats_a_name(const std::vector<Upload>& uploads) {
    return std::ranges::any_of(uploads, [&](const Upload& upload) {
      return is_python(own_name(upload)) &&
             std::ranges::count(uploads, own_name(upload), own_name) > 1;
    });
  }

  // lab_1_1001_first.py and lab_1_1002_second.py look like a Canvas class of one.
  static bool are_rivals(const std::vector<Upload>& uploads, const Homework& homework) {
    std::set<std::string> names;
    for (const Upload& upload : uploads) {
      std::error_code ignored;
      if (upload.name.system != ExportName::System::canvas || !is_python(own_name(upload)) ||
          !fs::is_regular_file(fs::symlink_status(upload.path, ignored)))
        continue;
      try {
        if (defines(read_sources({{upload.path, upload.shown}})[0], homework.checks.back()))
          names.insert(without_upload_suffix(own_name(upload)));
      } catch (const InputError&) {
        return true;  // so that it costs only itself
      }
    }
    return names.size() > 1;
  }

  void add_owned(const std::string& owner, std::vector<Upload>& uploads) {
    std::ranges::stable_sort(uploads, std::greater(),
                             [](const Upload& upload) { return upload.name.upload; });
    Submission submission{owner};
    for (const Upload& upload : uploads) {
      const bool canvas = upload.name.system == ExportName::System::canvas;
      fs::path name = canvas ? without_upload_suffix(own_name(upload)) : own_name(upload);
      if (std::ranges::count(submission.parts, name, &FoundFile::name) > 0)
        name = upload.shown.filename();
      submission.parts.push_back({upload.path, name});
    }
    found_.push_back(std::move(submission));
  }

  std::map<std::string, std::vector<Upload>> owned_;
  std::vector<Submission> found_;
};

// A link that the marker names is followed, unlike one that a student sent.
FoundFile typed_path(const std::string& typed) {
  std::error_code error;
  const fs::path real = fs::canonical(typed, error);
  if (error) refuse("cannot open ", typed, ": ", error.message());
  const fs::path shown = fs::path(typed).lexically_normal();
  return {real, shown.has_filename() ? shown : shown.parent_path()};
}

}  // namespace

std::vector<Submission> find_submissions(const std::vector<std::string>& paths, PathsAre meaning,
                                         const Homework& homework) {
  if (meaning == PathsAre::one_submission) {
    Submission whole{typed_path(paths[0]).name};
    for (const std::string& typed : paths) {
      const auto [path, shown] = typed_path(typed);
      whole.parts.push_back({path, shown.filename()});
    }
    return {whole};
  }

  Roll roll;
  int classes = 0;
  for (const std::string& typed : paths) {
    const auto [path, shown] = typed_path(typed);
    if (meaning == PathsAre::classes && is_real_folder(path) &&
        !read_export_name(shown.filename(), true)) {
      roll.add_class(path, paths.size() > 1 ? shown : "");
      ++classes;
    } else {
      roll.add(path, shown);
    }
  }
  if (classes > 0 && paths.size() > 1)
    complain("each folder is taken for a class; if each is one student's, add --each");
  std::vector<Submission> found = roll.finish(homework);
  if (found.empty()) refuse("there are no submissions in ", listed(paths, "or"));
  return found;
}

FolderContents contents_of(const Submission& submission) {
  FolderContents all;
  for (const FoundFile& part : submission.parts) {
    std::error_code ignored;
    if (is_real_folder(part.path)) {
      const FolderContents inside = contents_of(part.path);
      all.files.insert(all.files.end(), inside.files.begin(), inside.files.end());
      all.unread.insert(all.unread.end(), inside.unread.begin(), inside.unread.end());
    } else if (fs::is_regular_file(fs::symlink_status(part.path, ignored))) {
      all.files.push_back(part);
    } else {
      all.unread.push_back(part.path.filename());
    }
  }
  return all;
}

}  // namespace stepback::cli
