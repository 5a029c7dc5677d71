"""Reading and writing outside the store: downloads, pictures, trees and saved screens."""
