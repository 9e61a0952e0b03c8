#include "check/prose/quotation_reader.hpp"

#include <unordered_map>

#include "check/prose/quotation_wording.hpp"
#include "notation/read/narrowing.hpp"

namespace caxton {

class QuotationReader::Text {
 public:
  Text(QuotationReader& reader, const Mentions& found, const Subject& subject, const DiagramFinder& find,
       const QuotationWording& wording, std::vector<Fault>& faults)
      : reader_(reader),
        tree_(reader.tree_),
        found_(found),
        mentions_(found.moves),
        subject_(subject),
        find_(find),
        wording_(wording),
        faults_(faults),
        read_(mentions_.size()),
        retold_(subject.anchors.front().node) {
    for (std::size_t index = 0; index < mentions_.size(); ++index)
      same_words_[wording.letters(mentions_[index])].push_back(index);
  }

  Quotations read() && {
    // The end of a line is found once, though the line may be read in several parts.
    for (std::size_t next = 0, end = 0; next < mentions_.size();) {
      for (end = std::max(end, next + 1); end < mentions_.size() && mentions_[end].continues;) ++end;
      next = read_line(next, end);
    }
    Quotations read{std::move(routes_)};
    for (std::size_t index = 0; index < mentions_.size(); ++index) {
      if (auto run = print(index)) read.runs.push_back(std::move(*run));
      std::vector<NodeId>& positions = read.positions.emplace_back();
      if (read_[index].certainty != Certainty::Exact) continue;
      for (const NumberedNode reading : read_[index].readings) positions.push_back(reading.node);
    }
    if (const std::optional<std::size_t> last = read_.back().last_certain) {
      reader_.line_.nodes = std::vector<NumberedNode>(line_after(*last).begin(), line_after(*last).end());
      reader_.line_.is_numbered = read_[*last].numbered;
      reader_.line_.certainty = read_[*last].certainty;
    }
    return read;
  }

 private:
  struct ReadMove {
    Certainty certainty = Certainty::Nowhere;
    std::vector<NumberedNode> readings;  ///< The positions after it.
    std::vector<NumberedNode> onward;    ///< Where the text goes on from, if not from those.
    bool numbered = false;               ///< The line that the text goes on from.
    bool lost = false;                   ///< Its line could not be read.
    std::optional<std::size_t>
        last_certain;  ///< The last mention, up to this one, that has a number or is certain.
    std::shared_ptr<const QuotedLine> line;
    bool is_one_of_several = false;  ///< Its sentence has offered another line before it.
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
    if (first.context.separation == Separation::Paragraph) has_lost_line_ = false;
    const bool is_route = first.move.shape == ProseMove::Form::Route;
    const bool lost = previous && read_[*previous].lost && goes_on_from(first, mentions_[*previous]);
    if (is_route && !wording_.keeps_route(first)) read_route(begin);
    if (is_route || lost || (end == begin + 1 && names_piece(first))) {
      pass_over(begin, end, lost);
      return end;
    }
    LinePlacement placement = place(begin, end);
    if (placement.certainty > Certainty::Elsewhere) {
      accept(begin, std::move(placement));
      return end;
    }
    const std::optional<LineFitter::Failure> failure = reader_.fitter_.failure();
    const bool gave_up = reader_.fitter_.gave_up();
    const std::size_t stop = begin + (failure && !gave_up ? failure->played : 0);
    // Punctuation may have parted two lines, where it seemed to join them.
    if (stop > begin && !is_false_mate(begin, stop, failure) &&
        (mentions_[stop].context.separation != Separation::Space || !mentions_[stop - 1].ply)) {
      if (LinePlacement head = place(begin, stop); head.certainty > Certainty::Elsewhere) {
        // The line was thought to be longer, so its length is no proof of its place.
        if (!first.numbered() && first.ply) head.certainty = std::min(head.certainty, Certainty::Side);
        accept(begin, std::move(head));
        return stop;
      }
    }
    if (auto fault = fault_of_line(begin, stop, end, placement, failure, gave_up)) {
      wording_.offer_keeping(*fault, mentions_.subspan(begin, end - begin));
      faults_.push_back(std::move(*fault));
    }
    if (failure && !gave_up) distrust_line_before(begin);
    pass_over(begin, end, first.ply.has_value());
    has_lost_line_ = true;
    return end;
  }

  /// Where a line breaks down, the position that its earlier moves were only thought to be in may be the
  /// wrong one.
  void distrust_line_before(std::size_t index) {
    while (const std::optional<std::size_t> previous = mentions_[index].context.previous) {
      if (!goes_on_from(mentions_[index], mentions_[*previous]) ||
          read_[*previous].certainty != Certainty::Near)
        return;
      index = *previous;
      read_[index].certainty = Certainty::Side;
    }
  }

  /// For a line that has no place, and that could be played up to mention `stop`.
  [[nodiscard]] std::optional<Fault> fault_of_line(std::size_t begin, std::size_t stop, std::size_t end,
                                                   const LinePlacement& placement,
                                                   const std::optional<LineFitter::Failure>& failure,
                                                   bool gave_up) const {
    const Mention& first = mentions_[begin];
    if (gave_up || !placement.readings.empty()) {
      Fault fault =
          wording_.doubt(first, gave_up ? "has too many readings to try"
                                        : "does not fit here, but only in another line or an earlier note");
      wording_.offer_readings(fault, first, tree_, placement.first_move(), placement.certainty);
      return fault;
    }
    const Mention& failed = mentions_[stop];
    if (failed.move.shape == ProseMove::Form::Vague || failed.may_be_square ||
        failed.use == Mention::Use::Phrase)
      return std::nullopt;
    const bool false_mate = is_false_mate(begin, stop, failure);
    Fault fault = wording_.illegal(failed, failure ? &tree_[failure->position].scene : nullptr,
                                   false_mate || is_claimed(begin, stop, end));
    if (fault.code == Code::DoubtfulMove)
      wording_.offer_readings(fault, failed, tree_, {}, Certainty::Nowhere);
    return false_mate ? as_false_text(std::move(fault)) : fault;
  }

  /// A route is a plan, so the text does not go on from it.
  void read_route(std::size_t index) {
    const Mention& mention = mentions_[index];
    const LinePlacement placed = place(index, index + 1);
    auto printed = wording_.route(mention, tree_, placed.first_move(), placed.certainty);
    if (printed) return routes_.push_back({std::move(*printed), {}, mention.move.where, QuotedMove{}});
    faults_.push_back(printed.error());
    wording_.offer_keeping(faults_.back(), {&mention, 1});
  }

  static Fault as_false_text(Fault fault) {
    return {Code::WrongText,          fault.where,
            std::move(fault.message), "correct the move or take out its mark, or check the position",
            Severity::Error,          std::move(fault.fixes)};
  }

  /// "Ne7" for the Knight that stands there, where no word makes a move of it.
  [[nodiscard]] bool names_piece(const Mention& mention) const {
    const MovePattern& pattern = mention.pattern();
    if (mention.move.shape != ProseMove::Form::Piece || mention.move.number ||
        mention.use != Mention::Use::Plain || mention.context.follows_verb || !pattern.mover.role ||
        pattern.mover.squares != Bitboard::all() ||
        !(mention.context.is({Link::None, Link::Named, Link::If}) ||
          (mention.context.is({Link::And, Link::Or}) &&
           (!mention.context.in_sentence() || read_[*mention.context.previous].readings.empty()))))
      return false;
    return std::ranges::any_of(
        subject_at(mention.word, found_, subject_, find_).anchors, [&](const TextAnchor& anchor) {
          return !anchor.distant &&
                 (tree_[anchor.node].scene.position.board().pieces(*pattern.mover.role) & pattern.target);
        });
  }

  /// Whether the move that failed is legal in a position that is certain, and only its mate mark is false.
  [[nodiscard]] bool is_false_mate(std::size_t begin, std::size_t failed,
                                   const std::optional<LineFitter::Failure>& failure) const {
    const Mention& first = mentions_[begin];
    const MoveContext& context = first.context;
    if (!failure || mentions_[failed].pattern().mark != CheckMark::Mate || context.supposed ||
        has_lost_line_ || first.is_misplaced || !found_.diagrams.empty() ||
        mentions_[failed].move.shape != ProseMove::Form::Move)
      return false;
    const bool is_placed =
        subject_.kind == Subject::Kind::RunningText ? first.ply && failed >= begin + 2
        : first.ply ? failed > begin || !context.hedged || context.link == Link::Threat
                    : !context.previous && !context.hedged &&
                          (subject_.kind == Subject::Kind::Caption
                               ? context.is({Link::None, Link::Plays})
                               : context.opens_text &&
                                     context.is({Link::Instead, Link::Now, Link::Threat, Link::Plays}));
    const std::vector<Candidate> legal =
        candidates_of(mentions_[failed].move.spellings, tree_[failure->position].scene);
    return is_placed && !legal.empty() && std::ranges::all_of(legal, [](const Candidate& candidate) {
             return candidate.fit == Fit::Exact && candidate.truth != MarkTruth::True;
           });
  }

  /// Whether the move is sure to be meant as legal there: it has a number or backticks, or is within a line
  /// that has.
  [[nodiscard]] bool is_claimed(std::size_t begin, std::size_t failed, std::size_t end) const {
    const Mention& mention = mentions_[failed];
    if (mention.move.local_letters || mentions_[begin].context.supposed || follows_doubt(begin) ||
        names_other_game(mentions_[begin]))
      return false;
    if (mention.numbered() || mention.use != Mention::Use::Plain) return true;
    const bool after_number = failed > 0 && mention.continues && mentions_[failed - 1].numbered();
    return after_number && ((failed > begin && mention.context.separation == Separation::Space) ||
                            (failed + 1 < end && mentions_[failed + 1].numbered()));
  }

  /// Whether its line may go on from a move that could not be placed.
  [[nodiscard]] bool follows_doubt(std::size_t index) const {
    const std::optional<std::size_t> previous = mentions_[index].context.previous;
    return previous && (!read_[*previous].lost || mentions_[index].context.separation == Separation::Comma) &&
           read_[*previous].certainty < Certainty::Near &&
           mentions_[index].context.separation != Separation::Paragraph;
  }

  static bool goes_on_from(const Mention& mention, const Mention& before) {
    if (mention.context.separation == Separation::Paragraph || mention.context.link == Link::Game ||
        !mention.item.empty() || mention.use == Mention::Use::Hidden)
      return false;
    return mention.ply && before.ply && *mention.ply == *before.ply + 1;
  }

  LinePlacement place(std::size_t begin, std::size_t end) {
    const Mention& first = mentions_[begin];
    const std::optional<std::size_t> previous = first.context.previous;
    Subject subject = subject_at(first.word, found_, subject_, find_);
    const auto named =
        first.item.empty() ? std::nullopt : find_({DiagramMention::Kind::Id, std::string(first.item)});
    if (named && subject.kind == Subject::Kind::RunningText) subject = {subject.kind, {*named}};
    // A diagram that is named since the last move starts a new line, unless the numbers go on.
    const std::size_t since = previous ? mentions_[*previous].word : 0;
    const bool starts_anew =
        named ||
        ((subject.is_named || (subject.is_sole_topic && !previous && first.ply == 0)) &&
         !first.context.in_sentence() &&
         (!first.ply || !previous || first.ply != mentions_[*previous].ply.value_or(-2) + 1)) ||
        (subject.anchors.size() == 1 && !first.ply &&
         std::ranges::any_of(found_.diagrams, [&](const DiagramMention& diagram) {
           return diagram.word >= since && diagram.word < first.word &&
                  subject.kind == Subject::Kind::RunningText;
         }));
    ReadingPlace place{subject};
    if (!starts_anew) go_on_after(previous, first, place);
    place.note = reader_.note_;
    place.passage_note = reader_.passage_note_;
    place.earlier_line = reader_.earlier_line_;
    place.pinned = previous && mentions_[*previous].use == Mention::Use::Hidden;
    // A remark may well name the opening of its own game.
    const char* opening = subject.kind == Subject::Kind::RunningText ? "opening-name" : "in-opening";
    place.may_be_elsewhere =
        names_other_game(first) || (!subject.is_named && first.ply > 1 && names(opening, first));
    place.retold = retold_;
    place.told_twice = same_words_.at(wording_.letters(first)).back() > begin;
    reader_.fitter_.start(mentions_.subspan(begin, end - begin));
    return StartSearch(tree_, reader_.fitter_, reader_.quoted_, place, first).run();
  }

  [[nodiscard]] bool names_other_game(const Mention& first) const {
    return first.item.empty() && names("other-game", first);
  }

  /// A name counts for the next line of its sentence, and for the first.
  [[nodiscard]] bool names(std::string_view rule, const Mention& first) const {
    const bool opens = !first.context.in_sentence();
    return match_within(rule, found_.words,
                        opens ? sentence_begin(found_.words, first.word)
                              : mentions_[first.context.previous.value()].word,
                        opens ? sentence_end(found_.words, first.word) : first.word, Language::English)
        .has_value();
  }

  /// A numbered move passes over the uncertain moves before it, unless its number goes on from them.
  void go_on_after(std::optional<std::size_t> previous, const Mention& first, ReadingPlace& place) const {
    const std::optional<std::size_t> last_certain = previous ? read_[*previous].last_certain : std::nullopt;
    const auto leads_to_it = [&](NumberedNode end) { return tree_[end.node].ply + end.shift == first.ply; };
    if (previous && !mentions_[*previous].ply && first.context.separation != Separation::Paragraph) {
      for (const NumberedNode end : read_[*previous].readings) place.unnumbered_ends.push_back(end.node);
    }
    if (first.ply && previous &&
        !(first.context.in_sentence() && std::ranges::any_of(read_[*previous].readings, leads_to_it))) {
      constexpr std::size_t most_passed = 8;
      for (std::size_t passed =
               std::max(last_certain ? *last_certain + 1 : 0, *previous - std::min(*previous, most_passed));
           passed <= *previous; ++passed) {
        for (const NumberedNode end : read_[passed].readings) {
          if (leads_to_it(end) && !tree_[end.node].written) place.uncertain_ends.push_back({end});
        }
      }
      previous = last_certain;
    }
    place.line = previous ? line_after(*previous) : reader_.line_.nodes;
    place.line_is_numbered = previous ? read_[*previous].numbered : reader_.line_.is_numbered;
    place.certainty = previous ? read_[*previous].certainty : reader_.line_.certainty;
    place.before = previous ? &mentions_[*previous] : nullptr;
    place.has_lost_line = has_lost_line_;
    if (last_certain != previous)
      place.last_certain_line = last_certain ? line_after(*last_certain) : reader_.line_.nodes;
  }

  void accept(std::size_t begin, LinePlacement placement) {
    const Mention& first = mentions_[begin];
    const std::optional<std::size_t> previous = first.context.previous;
    for (std::size_t index = 0; index < placement.readings.size(); ++index) {
      ReadMove& move = read_[begin + index];
      move = {placement.certainty,
              std::move(placement.readings[index]),
              {},
              mentions_[begin + index].ply.has_value()};
      move.last_certain = move.numbered || placement.certainty >= Certainty::Near ? begin + index
                          : previous ? read_[*previous].last_certain
                                     : std::nullopt;
      if (placement.certainty < Certainty::Near) continue;
      for (const NumberedNode at : line_after(begin + index))
        reader_.quoted_.add(tree_[at.node].ply + at.shift,
                            {at, reader_.note_, index + 1 == placement.readings.size()});
    }
    has_lost_line_ |= placement.certainty < Certainty::Near && (first.ply || placement.readings.size() > 1);
    const std::size_t last = begin + placement.readings.size() - 1;
    const NodeId end = read_[last].readings.front().node;
    if (subject_.kind == Subject::Kind::Frame && tree_[end].ply > tree_[retold_].ply &&
        placement.certainty == Certainty::Exact &&
        tree_.ancestor_at(subject_.anchors.back().node, tree_[end].ply) == end)
      retold_ = end;
    if (!previous || last != begin || first.context.separation >= Separation::Sentence) return;
    // After "A or B" the text goes on from both, and after "A instead of B" from A.
    const bool listed = first.context.link == Link::Or && first.context.is_direct &&
                        mentions_[*previous].context.link != Link::Replaced;
    if (!listed && first.context.link != Link::Replaced) return;
    std::vector<NumberedNode>& onward = read_[last].onward;
    if (listed) onward = read_[last].readings;
    onward.insert(onward.end(), line_after(*previous).begin(), line_after(*previous).end());
  }

  /// The place stays where it was, unless the line is `lost`.
  void pass_over(std::size_t begin, std::size_t end, bool lost) {
    const std::optional<std::size_t> previous = mentions_[begin].context.previous;
    const std::span<const NumberedNode> line = previous ? line_after(*previous) : reader_.line_.nodes;
    for (std::size_t index = begin; index < end; ++index) {
      read_[index].onward.assign(line.begin(), line.end());
      read_[index].numbered = previous ? read_[*previous].numbered : reader_.line_.is_numbered;
      read_[index].lost = lost;
      read_[index].last_certain = lost ? index : previous ? read_[*previous].last_certain : std::nullopt;
    }
  }

  /// No more of it than a fix could cover.
  [[nodiscard]] std::span<const Mention> line_around(std::size_t index) const {
    constexpr std::size_t reach = 64;
    std::size_t begin = index;
    std::size_t end = index + 1;
    while (mentions_[begin].continues && index - begin < reach) --begin;
    while (end < mentions_.size() && mentions_[end].continues && end - index < reach) ++end;
    return mentions_.subspan(begin, end - begin);
  }

  std::optional<Run> print(std::size_t index) {
    const Mention& mention = mentions_[index];
    const ReadMove& move = read_[index];
    if (move.readings.empty() || mention.use == Mention::Use::Hidden || mention.use == Mention::Use::Phrase)
      return std::nullopt;
    auto printed = wording_.printed(mention, tree_, move.readings, move.certainty);
    if (!printed) {
      faults_.push_back(printed.error());
      // A move that is not read would cut its line in two.
      const std::span<const Mention> line = line_around(index);
      wording_.offer_readings(faults_.back(), mention, tree_, move.readings,
                              line.size() > 1 ? Certainty::Near : move.certainty);
      wording_.offer_keeping(faults_.back(), line);
      return std::nullopt;
    }
    return Run{std::move(*printed), {}, mention.move.where, QuotedMove{line_to(index)}};
  }

  /// A board that is shown says more than a printed move does. So no word of the sentence may be left unread
  /// before the move, since it may tell of another position: "With the Queen on d7, 7. Qb3".
  [[nodiscard]] bool is_plainly_placed(std::size_t index) const {
    const Mention& mention = mentions_[index];
    const MoveContext& context = mention.context;
    if (subject_.kind == Subject::Kind::RunningText || read_[index].certainty != Certainty::Exact ||
        context.supposed || context.link == Link::Prevent || (context.words > 0 && !context.is_direct))
      return false;
    if (!context.in_sentence()) return !names("opening-name", mention) && !names("supposition", mention);
    // What follows "A or B" may follow either.
    const ReadMove& before = read_[*context.previous];
    return before.line && !(before.is_one_of_several && context.words > 0 && !goes_back(index));
  }

  /// Whether it is no later in the game than the move before it. Both must have readings.
  [[nodiscard]] bool goes_back(std::size_t index) const {
    const auto ply = [&](std::size_t mention) { return tree_[read_[mention].readings.front().node].ply; };
    return ply(index) <= ply(mentions_[index].context.previous.value());
  }

  std::shared_ptr<const QuotedLine> line_to(std::size_t index) {
    ReadMove& move = read_[index];
    const MoveContext& context = mentions_[index].context;

    const NodeId end = move.readings.front().node;
    // Each holds the one before it, so a longer chain could not be freed on the stack.
    constexpr int last_ply = 2'000;
    if (tree_[end].ply > last_ply || !is_plainly_placed(index) ||
        std::ranges::any_of(move.readings, [&](NumberedNode other) { return other.node != end; }))
      return nullptr;
    move.is_one_of_several =
        context.in_sentence() && (goes_back(index) || read_[*context.previous].is_one_of_several);
    NodeId from = tree_[end].parent.value();
    const bool after_pass = !tree_[from].written && tree_[from].move.is_null() && tree_[from].parent;
    if (after_pass) from = tree_[from].parent.value();
    const auto before = lines_.find(from);
    if (before == lines_.end() && !tree_[from].written) return nullptr;
    return lines_[end] = move.line = std::make_shared<const QuotedLine>(
               QuotedLine{before == lines_.end() ? nullptr : before->second, tree_[from].scene.position,
                          after_pass, tree_[end].move});
  }

  QuotationReader& reader_;
  PositionTree& tree_;
  const Mentions& found_;
  std::span<const Mention> mentions_;
  const Subject& subject_;
  const DiagramFinder& find_;
  const QuotationWording& wording_;
  std::vector<Fault>& faults_;
  std::vector<ReadMove> read_;
  std::vector<Run> routes_;
  std::map<NodeId, std::shared_ptr<const QuotedLine>> lines_;  ///< The latest that ends in each position.
  std::unordered_map<std::string, std::vector<std::size_t>> same_words_;
  NodeId retold_;
  bool has_lost_line_ = false;
};

void QuotationReader::start_note() {
  ++note_;
  if (line_.is_numbered && line_.certainty >= Certainty::Near) earlier_line_ = std::move(line_.nodes);
  line_ = {};
}

void QuotationReader::start_passage() {
  start_note();
  passage_note_ = note_;
}

void QuotationReader::start_column(bool is_first) {
  if (is_first) before_columns_ = line_;
  start_note();
  line_ = before_columns_;
}

Quotations QuotationReader::read(std::string_view text, const Mentions& mentions, const Subject& subject,
                                 const DiagramFinder& find, Language move_language,
                                 std::vector<Fault>& faults) {
  if (mentions.moves.empty() || subject.anchors.empty()) return {};
  return Text(*this, mentions, subject, find, QuotationWording(text, style_, move_language), faults).read();
}

}  // namespace caxton
