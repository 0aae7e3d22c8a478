// The state behind the Share sheet: what a screen has to give, what is chosen of it, and the
// commands that send it out. It changes nothing of a screen's work.
#pragma once

#include "app/share/animator.hpp"
#include "app/share/share_choices.hpp"
#include "app/share/table_export.hpp"
#include "core/on_demand.hpp"
#include "runs/link.hpp"

namespace stepback {

class Course;
struct Screens;

enum class FigureFormat { svg, png };
enum class SharePart { link, figure, animation, table, worksheet };
inline constexpr std::array<std::string_view, 5> share_part_names{"link", "figure", "animation",
                                                                  "table", "worksheet"};

class Sharing {
 public:
  // Until its code has come, only the link can be shared.
  enum class Code { absent, coming, failed, here };

  Sharing(Outbox& outbox, const Screens& screens, const Course& course, Profile& profile,
          bool loads_code)
      : outbox_(outbox),
        screens_(screens),
        course_(course),
        profile_(profile),
        animator_(outbox),
        tables_(outbox),
        code_(loads_code ? Code::absent : Code::here) {}

  // False for a command that is not about sharing. Throws InputError.
  bool handle(const Command& command, ScreenState& shown);
  void tick(ScreenState& shown, const OutOfTime& out_of_time);
  bool busy() const {
    return (open_ && code_ == Code::coming) || (animator_.running() && !animator_.waits()) ||
           preparing_ || tables_.busy();
  }
  // Something that was asked for is yet to be ready.
  bool keeps_waiting() const { return waiting_.has_value() || tables_.awaited(); }

  bool open() const { return open_; }
  Code code() const { return code_; }
  bool has_code() const { return code_ == Code::here; }
  // Those that work on this screen now, and the one of them that is chosen.
  std::vector<SharePart> parts(const ScreenState& shown) const;
  SharePart part(const ScreenState& shown) const;
  // One of those that hold for every screen.
  int setting(ShareSetting which) const { return chosen(profile_, which); }
  // A question is waiting, whose answer the steps would give away.
  bool withholds_steps(const ScreenState& shown) const;

  // The figure that is chosen, which save_picture and copy_picture are about, and how it looks. The
  // first two throw InputError if the screen has no figure.
  press::Show show(const ScreenState& shown) const;
  press::Figure figure(const ScreenState& shown) const { return shown.figure(show(shown)); }
  press::Look look() const;

  // The rest are for a screen that has the part, and throw InputError for another.
  StepRange steps(const ScreenState& shown, SharePart of) const;

  std::vector<press::Show> moving_figures(const ScreenState& shown) const;
  AnimationPlan animation(const ScreenState& shown) const;
  // What it will give, or why it cannot be made.
  struct Forecast {
    std::string words;
    bool possible;
  };
  Forecast forecast(const ScreenState& shown) const;
  Animator& animator() { return animator_; }
  const Animator& animator() const { return animator_; }

  bool has_domains(const ScreenState& shown) const;
  TableOrder table(const ScreenState& shown) const;
  const TableExport& tables() const { return tables_; }

  RunLink worksheet(const ScreenState& shown) const;

  // Null while the sheet is closed and no animation is being made.
  Json state(const ScreenState& shown) const;

 private:
  // A figure that is saved once it has been prepared, if the screen still shows it then.
  struct Waiting {
    FigureFormat format;
    std::string subject;
  };

  void set_open(bool open);
  STEPBACK_ON_DEMAND void act(const Command& command, ScreenState& shown);
  STEPBACK_ON_DEMAND void work(ScreenState& shown, const OutOfTime& out_of_time);
  STEPBACK_ON_DEMAND std::vector<SharePart> working_parts(const ScreenState& shown) const;
  STEPBACK_ON_DEMAND Json choices(const ScreenState& shown) const;
  void set(ScreenState& shown, ShareSetting which, double value);
  void fix_range(const ScreenState& shown);
  STEPBACK_ON_DEMAND void ask_for(ScreenState& shown, ShareSetting which);
  void ask_for_figure(const Command& command, ScreenState& shown);
  void prepare_figure(ScreenState& shown, const OutOfTime& out_of_time);
  std::string subject(const ScreenState& shown) const;
  const Player& runs_of(const ScreenState& shown) const;

  Outbox& outbox_;
  const Screens& screens_;
  const Course& course_;
  Profile& profile_;
  Animator animator_;
  TableExport tables_;
  Code code_;
  ChosenSteps steps_;
  std::optional<Waiting> waiting_;
  // Until then no marked function runs, so an App that only tries a link needs none.
  bool used_ = false;
  bool open_ = false;
  bool preparing_ = false;
};

}  // namespace stepback
