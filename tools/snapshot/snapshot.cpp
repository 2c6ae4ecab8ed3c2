#include "snapshot/snapshot.h"

#include <fstream>

namespace tsumeru::snapshot {

const desktop::Image& Camera::draw(const gfx::Frame& frame) {
  renderer_.draw(frame, width_, height_);
  return canvas_.picture();
}

bool Camera::save(const std::string& path) const {
  std::ofstream file(path, std::ios::binary);
  return (file << desktop::encode_png(canvas_.picture()) << std::flush).good();
}

bool save_png(const gfx::Frame& frame, int width, int height, const std::string& path) {
  Camera camera(width, height);
  camera.draw(frame);
  return camera.save(path);
}

}  // namespace tsumeru::snapshot
