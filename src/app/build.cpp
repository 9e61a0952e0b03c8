#include "app/build.hpp"

#include "app/word_file.hpp"
#include "check/play/playable.hpp"
#include "compose/class_set.hpp"
#include "compose/move_numbers.hpp"
#include "content/nodes/context.hpp"
#include "content/nodes/marking_sheet.hpp"
#include "content/nodes/publication.hpp"
#include "layout/pages/booklet.hpp"
#include "layout/preflight.hpp"
#include "screen/ebook.hpp"
#include "screen/web_page.hpp"

namespace caxton {
namespace {

class Builder {
 public:
  Builder(World& world, const BuildOptions& options)
      : world_(world),
        options_(options),
        names_(world, options.output, options.format, {}, output_format_words),
        draw_(options.print.to_draw(world, names_.format().pages, options.load.check.jobs)),
        pandoc_(names_.format().is_word_file ? find_pandoc(world) : "") {
    const std::optional<PrintShop> shop = options.print.shop;
    if (names_.format().medium != Medium::Paper && (draw_.print || options.booklet)) {
      throw usage_error(std::string(options.print.print ? "--print"
                                    : shop              ? "--print-for"
                                                        : "--booklet") +
                        " is for paper; leave it out, or make a PDF");
    }
    if (shop && draw_.format != Format::Pdf)
      throw usage_error("--print-for makes a PDF, which is what the shops take");
    if (options.booklet && (shop || draw_.bleed > 0))
      throw usage_error(
          "--booklet is for your own printer; a shop takes single pages, and folds them itself");
    if (!options.versions && (options.seed || options.vary))
      throw usage_error("--seed and --vary go with --versions N");
  }

  Built build() && {
    LoadOptions load = options_.load;
    load.check = with_tablebase(world_, load.check);
    auto [documents, inputs] = load_and_check(world_, load);
    for (CheckedFile& file : documents) {
      if (!file.document.style || file.document.blocks.empty() || is_stopped(file)) continue;
      // A set of versions and a single sheet may stand side by side, and so may two formats.
      const std::filesystem::path stem = names_.stem(file.name);
      owner_ = owner_of(world_, file.name, stem.parent_path().string(),
                        stem.filename().string() + (options_.versions ? "/versions" : ""));
      const std::size_t earlier = built_.pages.size();
      if (options_.versions) {
        add_class_set(file, load.check);
      } else {
        add_version(file, file, "", load.check);
      }
      if (built_.pages.size() > earlier && !names_.is_stream())
        built_.outputs.leftovers.push_back({owner_, stem.string(), names_.extension()});
    }
    built_.documents = std::move(documents);
    built_.outputs.inputs = std::move(inputs);
    // A Word file is made to be edited.
    if (names_.format().is_word_file && !options_.force) built_.outputs.replace = Replace::UnchangedOwn;
    return std::move(built_);
  }

 private:
  [[nodiscard]] bool is_stopped(const CheckedFile& file) const {
    return file.diagnostics.has_errors() && !options_.force;
  }

  void add_files(CheckedFile& file, const std::string& suffix, std::size_t pages,
                 Result<std::vector<std::string>, Fault> files) {
    if (!files)
      return file.diagnostics.file_error(files.error().code, file.name, files.error().message,
                                         files.error().help);
    const std::vector<std::string> paths = names_.paths(file.name, suffix, files->size());
    for (std::size_t index = 0; index < paths.size(); ++index)
      built_.outputs.files.push_back({paths[index], std::move((*files)[index]), owner_});
    if (!paths.empty()) built_.pages.push_back({paths, pages});
  }

  Result<std::vector<std::string>, Fault> for_screen(const Content& content, const Template& style,
                                                     Diagnostics& diagnostics) {
    if (names_.format().medium == Medium::Web)
      return std::vector{web_page(world_, content, style, diagnostics)};
    auto book = ebook(world_, content, style, draw_,
                      pandoc_.empty() ? EbookReader::Person : EbookReader::Pandoc, diagnostics);
    if (book && !pandoc_.empty()) book = word_file(world_, pandoc_, content, *book);
    if (!book) return book.error();
    return std::vector{std::move(*book)};
  }

  void add_class_set(CheckedFile& file, const CheckOptions& check) {
    std::vector<CheckedFile> versions =
        class_set(world_, file, {options_.versions.value(), options_.seed.value_or(1), options_.vary}, check);
    for (CheckedFile& version : versions)
      add_version(file, version, "-" + version.document.version_letter, check);
    const auto sheet = names_.is_stream() || is_stopped(file)
                           ? std::nullopt
                           : marking_sheet(versions, names_.format().medium);
    if (!sheet) return;
    // It is the teacher's own page, so it is neither folded nor sent to a shop, and has one wide column.
    Template style = *file.document.style;
    style.text.columns = 1;
    if (names_.format().medium != Medium::Paper)
      return add_files(file, "-marking", 0, for_screen(sheet->main, style, file.diagnostics));
    const Pages pages = typeset(world_, *sheet, style, file.diagnostics).pages;
    add_files(file, "-marking", pages.pages.size(), draw(pages, draw_));
  }

  /// What goes wrong is told of the `file` that it is a version of.
  void add_version(CheckedFile& file, CheckedFile& version, const std::string& suffix,
                   const CheckOptions& check) {
    const Document& document = version.document;
    const Template& style = *document.style;
    number_moves_as_printed(document, version.checked);
    world_.progress(Stage::Setting, 0, 0);
    if (const Medium medium = names_.format().medium; medium != Medium::Paper) {
      if (medium == Medium::Web && answer_placement_of(document, medium) == AnswerPlacement::Inline) {
        add_play_trees(world_, version, check);
        world_.progress(Stage::Setting, 0, 0);
      }
      const Publication publication = publication_of(document, version.checked, medium);
      add_files(file, suffix, 0, for_screen(publication.main, style, file.diagnostics));
      if (publication.key)
        add_files(file, suffix + "-answers", 0, for_screen(*publication.key, style, file.diagnostics));
      return;
    }
    Typeset set = typeset(world_, publication_of(document, version.checked), style, file.diagnostics);
    // A shop takes the cover as a file of its own.
    if (draw_.print) std::erase_if(set.pages.pages, [](const Page& page) { return !page.folio; });
    if (const std::optional<PrintShop> shop = options_.print.shop; shop && !set.pages.pages.empty()) {
      pad_for_shop(*shop, set.pages);
      if (set.answers) pad_for_shop(*shop, *set.answers);
      check_shop_rules(*shop, set, style, draw_.bleed, start_of(document.sources).span(), file.diagnostics);
    }
    if (is_stopped(file)) return;
    const auto add_pages = [&](Pages& pages, const std::string& name) {
      if (options_.booklet) impose_as_booklet(pages);
      if (draw_.print || options_.booklet) pages.structure.reset();
      add_files(file, name, pages.pages.size(), draw(pages, draw_));
    };
    add_pages(set.pages, suffix);
    if (set.answers) add_pages(*set.answers, suffix + "-answers");
  }

  World& world_;
  const BuildOptions& options_;
  OutputNames names_;
  DrawOptions draw_;
  std::string pandoc_;  ///< Empty unless the format needs it.
  std::string owner_;   ///< Of the files of the document in hand.
  Built built_;
};

}  // namespace

Built build(World& world, const BuildOptions& options) { return Builder(world, options).build(); }

}  // namespace caxton
