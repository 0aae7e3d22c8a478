// A student who does the exam forms by their printed rules. It uses the model, and no solver.
#pragma once

#include <deque>
#include <set>

#include "press/printed_sheet.hpp"
#include "problems/csp/instance.hpp"

namespace stepback::paper {

class LiteralExam {
 public:
  explicit LiteralExam(RunSpec spec) : spec_(std::move(spec)), model_(csp::model_of(spec_)) {
    for (int constraint = 0; constraint < std::ssize(model_.constraints); ++constraint) {
      for (const int variable : scope(constraint)) arcs_.push_back({variable, constraint});
    }
  }

  std::vector<Words> arcs(const Words& first, std::size_t room) const {
    Left left = whole();
    for (const auto [variable, value] : givens()) left[variable] = bit(value);
    std::deque<std::string> queue(first.begin(), first.end());
    std::vector<Words> rows;
    while (!queue.empty() && rows.size() < room && !is_dead(left)) {
      const Arc arc =
          *std::ranges::find(arcs_, queue.front(), [&](Arc each) { return name(each); });
      queue.pop_front();
      const Mask lost = revise(left, arc);
      std::string joins;
      for (const Arc other : arcs_) {
        if (lost == 0 || is_dead(left) || other.variable == arc.variable ||
            std::ranges::count(scope(other.constraint), arc.variable) == 0 ||
            (other.constraint == arc.constraint && !spec_.is_on(Key::requeue)) ||
            std::ranges::count(queue, name(other)) > 0)
          continue;
        queue.push_back(name(other));
        joins += (joins.empty() ? "" : ", ") + name(other);
      }
      rows.push_back({concat(rows.size() + 1), name(arc),
                      lost == 0 ? "–" : words(arc.variable, lost), joins.empty() ? "–" : joins});
    }
    return rows;
  }

  std::vector<Words> table(std::size_t room) const {
    const bool propagates = spec_.traits().keeps_arcs_consistent;
    Left left = whole();
    Board board(model_.size(), none);
    std::vector<Words> rows;
    std::string label = propagates ? "After AC-3" : "At the start";
    while (true) {
      while (propagates && std::ranges::any_of(arcs_, [&](Arc arc) { return revise(left, arc); })) {
      }
      Words& row = rows.emplace_back(1, label);
      for (int variable = 0; variable < model_.size(); ++variable)
        row.push_back(left[variable] == 0 ? "–" : words(variable, left[variable]));
      if (propagates && is_dead(left)) row = {label, "dead end"};
      if (is_dead(left) || rows.size() == room) return rows;
      const Assignment made =
          rows.size() <= givens().size() ? givens()[rows.size() - 1] : choose(board, left);
      left = checked(board, left, made);
      board[made.variable] = made.value;
      label = spec_.instance->describe(spec_, made);
    }
  }

 private:
  using Left = std::vector<Mask>;

  const std::vector<int>& scope(int constraint) const {
    return model_.constraints[constraint].scope;
  }
  const std::vector<Assignment>& givens() const { return csp::brought_to(spec_).start->assigned; }
  std::string name(Arc arc) const { return csp::arc_name(model_, arc); }
  static bool is_dead(const Left& left) { return std::ranges::count(left, 0) > 0; }

  Left whole() const {
    Left left;
    for (const csp::Variable& variable : model_.variables) left.push_back(variable.allowed);
    return left;
  }

  std::string words(int variable, Mask values) const {
    std::string text;
    for (const int value : members(values))
      text += (text.empty() ? "" : ", ") + model_.variables[variable].value(value).text;
    return text;
  }

  bool can_hold(int constraint, const Left& left, Board& tuple, std::size_t place) const {
    if (place == scope(constraint).size()) return model_.holds(constraint, tuple);
    const int variable = scope(constraint)[place];
    for (const int value : members(left[variable])) {
      tuple[variable] = value;
      if (can_hold(constraint, left, tuple, place + 1)) return true;
    }
    return false;
  }

  Mask revise(Left& left, Arc arc) const {
    const Mask had = left[arc.variable];
    Mask lost = 0;
    Board tuple(model_.size(), none);
    for (const int value : members(had)) {
      left[arc.variable] = bit(value);
      if (!can_hold(arc.constraint, left, tuple, 0)) lost |= bit(value);
    }
    left[arc.variable] = had & ~lost;
    return lost;
  }

  Left checked(Board board, Left left, Assignment made) const {
    board[made.variable] = made.value;
    left[made.variable] = bit(made.value);
    for (const Arc arc : arcs_) {
      const std::vector<int>& all = scope(arc.constraint);
      if (board[arc.variable] == none && std::ranges::count(all, made.variable) > 0 &&
          std::ranges::count(all, none, [&](int variable) { return board[variable]; }) == 1)
        revise(left, arc);
    }
    return left;
  }

  Assignment choose(const Board& board, const Left& left) const {
    const std::string order = parameter(Key::variables).format(spec_.get(Key::variables));
    std::vector<std::array<int, 3>> ranks;
    for (int variable = 0; variable < model_.size(); ++variable) {
      std::set<int> open;
      for (const int constraint : model_.variables[variable].constraints)
        open.insert(scope(constraint).begin(), scope(constraint).end());
      std::erase_if(open, [&](int other) { return other == variable || board[other] != none; });
      if (board[variable] != none) continue;
      ranks.push_back({mentions(order, "mrv") ? size_of(left[variable]) : 0,
                       mentions(order, "degree") ? -static_cast<int>(open.size()) : 0, variable});
    }
    const int next = std::ranges::min(ranks)[2];
    ranks.clear();
    for (const int value : members(left[next])) {
      int kept = 0;
      for (const Mask values : checked(board, left, {next, value})) kept += size_of(values);
      ranks.push_back({spec_.is_on(Key::values) ? -kept : 0, 0, value});
    }
    return {next, std::ranges::min(ranks)[2]};
  }

  RunSpec spec_;
  const csp::Model& model_;
  std::vector<Arc> arcs_;
};

}  // namespace stepback::paper
