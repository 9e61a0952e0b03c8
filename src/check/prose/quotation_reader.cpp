#include "check/prose/quotation_reader.hpp"

#include <unordered_map>

#include "check/prose/quotation_wording.hpp"

namespace caxton {

class QuotationReader::Text {
 public:
  Text(QuotationReader& reader, std::span<const Mention> mentions, const Subject& subject,
       const QuotationWording& wording, std::vector<Fault>& faults)
      : reader_(reader),
        tree_(reader.tree_),
        mentions_(mentions),
        subject_(subject),
        wording_(wording),
        faults_(faults),
        read_(mentions.size()),
        retold_(subject.anchors.front().node) {
    for (std::size_t index = 0; index < mentions.size(); ++index)
      same_words_[wording.letters(mentions[index])].push_back(index);
  }

  std::vector<Run> read() && {
    // The end of a line is found once, though the line may be read in several parts.
    for (std::size_t next = 0, end = 0; next < mentions_.size();) {
      for (end = std::max(end, next + 1); end < mentions_.size() && mentions_[end].continues;) ++end;
      next = read_line(next, end);
    }
    std::vector<Run> runs;
    for (std::size_t index = 0; index < mentions_.size(); ++index) {
      if (auto run = print(index)) runs.push_back(std::move(*run));
    }
    const std::size_t last = mentions_.size() - 1;
    reader_.line_ = std::vector<NumberedNode>(line_after(last).begin(), line_after(last).end());
    reader_.line_is_numbered_ = read_[last].numbered;
    return runs;
  }

 private:
  struct ReadMove {
    LinePlacement::Kind kind = LinePlacement::Kind::Nowhere;
    std::vector<NumberedNode> readings;  ///< The positions after it.
    std::vector<NumberedNode> onward;    ///< Where the text goes on from, if not from those.
    bool numbered = false;               ///< The line that the text goes on from.
    bool lost = false;                   ///< Its line could not be read.
  };

  [[nodiscard]] std::span<const NumberedNode> line_after(std::size_t index) const {
    constexpr std::size_t most = 32;
    const ReadMove& move = read_[index];
    const std::span<const NumberedNode> nodes = move.onward.empty() ? move.readings : move.onward;
    return nodes.first(std::min(most, nodes.size()));
  }

  /// Reads the line of mentions `begin` to `end`, and gives the first that is still to be read.
  std::size_t read_line(std::size_t begin, std::size_t end) {
    const Mention& first = mentions_[begin];
    const std::optional<std::size_t> previous = first.context.previous;
    if (first.move.shape == ProseMove::Form::Route) {
      if (auto fault = wording_.route(first)) faults_.push_back(std::move(*fault));
      pass_over(begin, end, false);
      return end;
    }
    if (previous && read_[*previous].lost && goes_on_from(first, mentions_[*previous])) {
      pass_over(begin, end, true);
      return end;
    }
    LinePlacement placement = place(begin, end);
    const std::optional<LineFitter::Failure> failure = reader_.fitter_.failure();
    const bool gave_up = reader_.fitter_.gave_up();
    const bool broken = placement.readings.empty() || placement.kind == LinePlacement::Kind::Elsewhere;
    const std::size_t stop = begin + (failure && !gave_up ? failure->played : 0);
    // Punctuation may have parted two lines, where it seemed to join them.
    if (broken && stop > begin &&
        (mentions_[stop].context.separation != Separation::Space || !mentions_[stop - 1].ply)) {
      if (LinePlacement head = place(begin, stop);
          !head.readings.empty() && head.kind != LinePlacement::Kind::Elsewhere) {
        accept(begin, std::move(head));
        return stop;
      }
    }
    if (!broken) {
      accept(begin, std::move(placement));
      return end;
    }
    const Mention& failed = mentions_[stop];
    if (gave_up) {
      faults_.push_back(wording_.too_many_readings(first));
    } else if (!placement.readings.empty()) {
      faults_.push_back(wording_.only_elsewhere(first));
    } else if (failed.move.shape != ProseMove::Form::Vague && !failed.may_be_square &&
               failed.use != Mention::Use::Phrase) {
      faults_.push_back(wording_.illegal(failed, failure ? &tree_[failure->position].scene : nullptr,
                                         is_claimed(begin, stop, end)));
    }
    pass_over(begin, end, first.ply.has_value());
    return end;
  }

  /// Whether the move is sure to be meant as legal there: it has a number or backticks, or is within a line
  /// that has.
  [[nodiscard]] bool is_claimed(std::size_t begin, std::size_t failed, std::size_t end) const {
    const Mention& mention = mentions_[failed];
    if (mention.move.local_letters) return false;
    if (mention.numbered() || mention.use != Mention::Use::Plain) return true;
    const bool after_number = failed > 0 && mention.continues && mentions_[failed - 1].numbered();
    return after_number && ((failed > begin && mention.context.separation == Separation::Space) ||
                            (failed + 1 < end && mentions_[failed + 1].numbered()));
  }

  static bool goes_on_from(const Mention& mention, const Mention& before) {
    if (mention.context.separation == Separation::Paragraph || mention.has(Cue::Game) ||
        !mention.item.empty() || mention.use == Mention::Use::Hidden)
      return false;
    return mention.ply && before.ply && *mention.ply == *before.ply + 1;
  }

  LinePlacement place(std::size_t begin, std::size_t end) {
    const Mention& first = mentions_[begin];
    const std::optional<std::size_t> previous = first.context.previous;
    const Subject named = named_subject(first.item);
    ReadingPlace place{named.anchors.empty() ? subject_ : named};
    if (named.anchors.empty()) {
      place.line = previous ? line_after(*previous) : reader_.line_;
      place.line_is_numbered = previous ? read_[*previous].numbered : reader_.line_is_numbered_;
    }
    place.note = reader_.note_;
    place.pinned = previous && mentions_[*previous].use == Mention::Use::Hidden;
    place.retold = retold_;
    place.told_twice = same_words_.at(wording_.letters(first)).back() > begin;
    reader_.fitter_.start(mentions_.subspan(begin, end - begin));
    return StartSearch(tree_, reader_.fitter_, reader_.quoted_, place, first).run();
  }

  /// The subject narrowed to the item of `{line ID}`.
  [[nodiscard]] Subject named_subject(std::string_view id) const {
    Subject named{subject_.kind};
    for (const TextAnchor& anchor : subject_.anchors) {
      if (!id.empty() && anchor.item->id == id)
        named.anchors.push_back({anchor.item, anchor.node, anchor.line_end});
    }
    return named;
  }

  void accept(std::size_t begin, LinePlacement placement) {
    const Mention& first = mentions_[begin];
    const std::optional<std::size_t> previous = first.context.previous;
    for (std::size_t index = 0; index < placement.readings.size(); ++index) {
      ReadMove& move = read_[begin + index];
      move = {
          placement.kind, std::move(placement.readings[index]), {}, mentions_[begin + index].ply.has_value()};
      for (const NumberedNode at : line_after(begin + index))
        reader_.quoted_.add(tree_[at.node].ply + at.shift,
                            {at, reader_.note_, index + 1 == placement.readings.size()});
    }
    const std::size_t last = begin + placement.readings.size() - 1;
    const NodeId end = read_[last].readings.front().node;
    if (subject_.kind == Subject::Kind::Frame && tree_[end].ply > tree_[retold_].ply &&
        (placement.kind == LinePlacement::Kind::Retold || first.ply) &&
        tree_.ancestor_at(subject_.anchors.back().node, tree_[end].ply) == end)
      retold_ = end;
    if (!previous || last != begin || first.context.separation >= Separation::Sentence) return;
    // After "A or B" the text goes on from both, and after "A instead of B" from A.
    const bool listed =
        first.has(Cue::Or) && first.context.words <= 1 && !mentions_[*previous].has(Cue::Replaced);
    if (!listed && !first.has(Cue::Replaced)) return;
    std::vector<NumberedNode>& onward = read_[last].onward;
    if (listed) onward = read_[last].readings;
    onward.insert(onward.end(), line_after(*previous).begin(), line_after(*previous).end());
  }

  /// The place stays where it was, unless the line is `lost`.
  void pass_over(std::size_t begin, std::size_t end, bool lost) {
    const std::optional<std::size_t> previous = mentions_[begin].context.previous;
    const std::span<const NumberedNode> line = previous ? line_after(*previous) : reader_.line_;
    for (std::size_t index = begin; index < end; ++index) {
      read_[index].onward.assign(line.begin(), line.end());
      read_[index].numbered = previous ? read_[*previous].numbered : reader_.line_is_numbered_;
      read_[index].lost = lost;
    }
  }

  /// In "PxP is better, for after 8...PxP", the numbered move shows which reading the other has.
  void narrow_by_numbered_twin(std::size_t index) {
    constexpr std::ptrdiff_t nearest = 4;
    const std::vector<std::size_t>& twins = same_words_.at(wording_.letters(mentions_[index]));
    const auto own = std::lower_bound(twins.begin(), twins.end(), index);
    std::vector<NumberedNode> agreed;
    for (auto twin = own - std::min(nearest, own - twins.begin());
         twin != twins.end() && twin - own <= nearest; ++twin) {
      if (!mentions_[*twin].ply) continue;
      for (const NumberedNode reading : read_[index].readings) {
        const auto same = [&](NumberedNode other) { return other.node == reading.node; };
        if (std::any_of(read_[*twin].readings.begin(), read_[*twin].readings.end(), same))
          agreed.push_back(reading);
      }
    }
    if (!agreed.empty()) read_[index].readings = std::move(agreed);
  }

  std::optional<Run> print(std::size_t index) {
    const Mention& mention = mentions_[index];
    ReadMove& move = read_[index];
    if (move.readings.empty() || mention.use == Mention::Use::Hidden || mention.use == Mention::Use::Phrase)
      return std::nullopt;
    const bool exact = move.kind != LinePlacement::Kind::Loose;
    auto printed = wording_.printed(mention, tree_, move.readings, exact);
    if (!printed && !mention.ply) {
      narrow_by_numbered_twin(index);
      printed = wording_.printed(mention, tree_, move.readings, exact);
    }
    if (!printed) {
      faults_.push_back(printed.error());
      return std::nullopt;
    }
    return Run{std::move(*printed), {}, mention.move.where, QuotedMove{}};
  }

  QuotationReader& reader_;
  PositionTree& tree_;
  std::span<const Mention> mentions_;
  const Subject& subject_;
  const QuotationWording& wording_;
  std::vector<Fault>& faults_;
  std::vector<ReadMove> read_;
  std::unordered_map<std::string, std::vector<std::size_t>> same_words_;
  NodeId retold_;
};

void QuotationReader::start_note() {
  ++note_;
  line_.clear();
  line_is_numbered_ = false;
}

std::vector<Run> QuotationReader::read(std::string_view text, std::span<const Mention> mentions,
                                       const Subject& subject, Language move_language,
                                       std::vector<Fault>& faults) {
  if (mentions.empty() || subject.anchors.empty()) return {};
  return Text(*this, mentions, subject, QuotationWording(text, style_, move_language), faults).read();
}

}  // namespace caxton
